// The table's strip and buzzer on an ATmega328P at 16 MHz (Arduino Nano or Uno). docs/protocol.md has the messages.
// The chip's watchdog stays off: the Nano's old bootloader loops for ever after a watchdog reset.
#include <avr/interrupt.h>
#include <avr/io.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <util/delay.h>

#define NAME "MexicoTable"
#define VERSION_MAJOR 1
#define VERSION_MINOR 0
#define BAUD 250000

#define STRIP _BV(PD6)  // D6
#define BUZZER _BV(PB1) // D9, which timer 1 toggles by itself
#define LED _BV(PB5)    // D13, the board's own

#define MAX_PIXELS 150
#define MAX_NOTES 32
#define LOWEST_HZ 31
#define QUIET_MS 3000
#define BLINK_MS 500
#define NO_HOST_LEVEL 24

enum { START_SYSEX = 0xF0, END_SYSEX = 0xF7, REPORT_VERSION = 0xF9, QUERY_FIRMWARE = 0x79, TABLE_SYSEX = 0x01 };
enum { FRAME = 1, TUNE = 2, REST = 3, ACK = 4 };
enum { DONE = 0, DAMAGED = 1, REFUSED = 2 };
enum { HEADER = 4, CHECKSUM = 4 };

// ---- Serial ----

static volatile uint8_t inbox[256];
static volatile uint8_t inbox_head;
static uint8_t inbox_tail;

ISR(USART_RX_vect) { inbox[inbox_head++] = UDR0; }

static void put(uint8_t byte) {
  loop_until_bit_is_set(UCSR0A, UDRE0);
  UDR0 = byte;
}

// ---- Strip ----

static void show(const uint8_t *bytes, uint16_t count) {
  const uint8_t high = PORTD | STRIP, low = PORTD & ~STRIP;
  cli();
  while (count--) {
    uint8_t byte = *bytes++, bits = 8;
    // 20 cycles a bit: high for 5 (313 ns) to send a 0, and for 12 (750 ns) to send a 1.
    asm volatile("1: out %[port], %[high]\n"
                 "   nop\n nop\n nop\n"
                 "   sbrs %[byte], 7\n"
                 "   out %[port], %[low]\n"
                 "   lsl %[byte]\n"
                 "   nop\n nop\n nop\n nop\n nop\n"
                 "   out %[port], %[low]\n"
                 "   nop\n nop\n nop\n nop\n"
                 "   dec %[bits]\n"
                 "   brne 1b\n"
                 : [byte] "+&r"(byte), [bits] "+&r"(bits)
                 : [port] "I"(_SFR_IO_ADDR(PORTD)), [high] "r"(high), [low] "r"(low));
  }
  sei();
  _delay_us(300); // Newer strips latch only after 280 us.
}

// White, so that it looks the same whatever the strip's colour order.
static void show_only_first_pixel(uint8_t level) {
  static uint8_t bytes[MAX_PIXELS * 3];
  memset(bytes, level, 3);
  show(bytes, sizeof bytes);
  if (level) PORTB |= LED;
  else PORTB &= ~LED;
}

// ---- Buzzer ----

static struct {
  uint16_t hz, ms;
} notes[MAX_NOTES];
static uint8_t note_count, next_note;
static uint16_t note_ms_left;

static void sound(uint16_t hz) {
  // With the timer disconnected the pin rests low, so no current flows through a silent buzzer.
  TCCR1B = 0;
  TCCR1A = 0;
  if (hz < LOWEST_HZ) return;
  OCR1A = (F_CPU / 16 + hz / 2) / hz - 1;
  TCNT1 = 0;
  TCCR1A = _BV(COM1A0);
  TCCR1B = _BV(WGM12) | _BV(CS11);
}

static void start_next_note(void) {
  while (next_note < note_count && notes[next_note].ms == 0) next_note++;
  const bool more = next_note < note_count;
  sound(more ? notes[next_note].hz : 0);
  note_ms_left = more ? notes[next_note++].ms : 0;
}

static void play(const uint8_t *bytes, uint8_t count) {
  if (count) memcpy(notes, bytes, count * sizeof *notes);
  note_count = count;
  next_note = 0;
  start_next_note();
}

// ---- Messages ----

static enum { NO_HOST, SERVING, RESTING } mode;
static uint16_t ms_in_silence;

// CRC-32, as in zlib. Run over a message and its own checksum, it leaves CRC_RESIDUE.
#define CRC_START 0xFFFFFFFF
#define CRC_RESIDUE 0xDEBB20E3

static uint32_t crc_after(uint32_t crc, uint8_t byte) {
  crc ^= byte;
  for (uint8_t bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >> 1) ^ 0xEDB88320 : crc >> 1;
  return crc;
}

static void acknowledge(uint8_t number, uint8_t status) {
  uint8_t body[HEADER + 1 + CHECKSUM] = {ACK, number, 1, 0, status};
  uint32_t crc = CRC_START;
  for (uint8_t i = 0; i < HEADER + 1; i++) crc = crc_after(crc, body[i]);
  crc = ~crc;
  memcpy(body + HEADER + 1, &crc, CHECKSUM);

  put(START_SYSEX);
  put(TABLE_SYSEX);
  uint16_t bits = 0;
  uint8_t held = 0;
  for (uint8_t i = 0; i < sizeof body; i++) {
    bits |= (uint16_t)body[i] << held;
    for (held += 8; held >= 7; held -= 7, bits >>= 7) put(bits & 0x7F);
  }
  if (held) put(bits);
  put(END_SYSEX);
}

static void report_version(void) {
  put(REPORT_VERSION);
  put(2);
  put(5);
}

static void report_firmware(void) {
  put(START_SYSEX);
  put(QUERY_FIRMWARE);
  put(VERSION_MAJOR);
  put(VERSION_MINOR);
  for (const char *letter = NAME; *letter; letter++) {
    put(*letter);
    put(0);
  }
  put(END_SYSEX);
}

static uint8_t obey(uint8_t kind, uint8_t number, const uint8_t *payload, uint16_t length) {
  static int16_t last_tune = -1;
  if (kind == FRAME && length % 3 == 0) {
    show(payload, length);
  } else if (kind == TUNE && length % sizeof *notes == 0 && length <= sizeof notes) {
    // A tune sent again because its acknowledgement was lost must not start again.
    if (length == 0 || number != last_tune) play(payload, length / sizeof *notes);
  } else if (kind == REST && length == 0) {
    play(0, 0);
    show_only_first_pixel(0);
  } else {
    return REFUSED;
  }
  last_tune = kind == TUNE ? number : -1;
  mode = kind == REST ? RESTING : SERVING;
  ms_in_silence = 0;
  PORTB &= ~LED;
  return DONE;
}

static struct {
  enum { OUTSIDE, AT_COMMAND, IN_QUERY, IN_BODY } place;
  uint16_t bits, size;
  uint8_t held;
  uint32_t crc;
  uint8_t body[HEADER + MAX_PIXELS * 3 + CHECKSUM];
} in;

static void unpack(uint8_t seven_bits) {
  in.bits |= (uint16_t)seven_bits << in.held;
  in.held += 7;
  if (in.held < 8) return;
  if (in.size < sizeof in.body) in.body[in.size] = in.bits;
  if (in.size <= sizeof in.body) in.size++;
  in.crc = crc_after(in.crc, in.bits);
  in.bits >>= 8;
  in.held -= 8;
}

static void finish_message(void) {
  const uint16_t length = in.body[2] | (uint16_t)in.body[3] << 8;
  const bool whole = length <= MAX_PIXELS * 3 && in.size == HEADER + length + CHECKSUM && in.crc == CRC_RESIDUE;
  acknowledge(in.body[1], whole ? obey(in.body[0], in.body[1], in.body + HEADER, length) : DAMAGED);
}

static void receive(uint8_t byte) {
  if (byte == START_SYSEX) {
    in.place = AT_COMMAND;
    in.bits = in.size = in.held = 0;
    in.crc = CRC_START;
  } else if (byte == END_SYSEX) {
    if (in.place == IN_BODY) finish_message();
    if (in.place == IN_QUERY) report_firmware();
    in.place = OUTSIDE;
  } else if (in.place == IN_BODY) {
    unpack(byte & 0x7F);
  } else if (in.place == AT_COMMAND) {
    in.place = byte == TABLE_SYSEX ? IN_BODY : byte == QUERY_FIRMWARE ? IN_QUERY : OUTSIDE;
  } else if (byte == REPORT_VERSION) {
    report_version();
  }
}

// ---- Time ----

// Repeating its name lets a host that opens the port without resetting the board find it at once.
static void call_for_host(void) {
  static bool lit;
  lit = !lit;
  show_only_first_pixel(lit && mode == NO_HOST ? NO_HOST_LEVEL : 0);
  report_version();
  report_firmware();
}

static void each_millisecond(void) {
  if (note_ms_left && --note_ms_left == 0) start_next_note();
  if (++ms_in_silence < (mode == SERVING ? QUIET_MS : BLINK_MS)) return;
  ms_in_silence = 0;
  if (mode == SERVING) mode = NO_HOST;
  play(0, 0);
  call_for_host();
}

// Timer 2 counts 64 us ticks and wraps after 16 ms. It is polled, since `show` would make an interrupt miss ticks.
static void keep_time(void) {
  static uint8_t last_tick;
  static uint16_t microseconds;
  const uint8_t tick = TCNT2;
  microseconds += (uint8_t)(tick - last_tick) * 64;
  last_tick = tick;
  for (; microseconds >= 1000; microseconds -= 1000) each_millisecond();
}

int main(void) {
  DDRD |= STRIP;
  DDRB |= BUZZER | LED;
  TCCR2A = 0;
  TCCR2B = _BV(CS22) | _BV(CS21) | _BV(CS20);
  UCSR0A = 0; // A bootloader may have left the port at double speed.
  UBRR0 = F_CPU / 16 / BAUD - 1;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
  sei();
  _delay_us(300); // The strip's data line floated until now.
  call_for_host();

  for (;;) {
    if (inbox_tail != inbox_head) receive(inbox[inbox_tail++]);
    keep_time();
  }
}
