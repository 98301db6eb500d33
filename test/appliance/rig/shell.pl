# Runs each command that the test sends, and answers with its status and output. Both travel as a line of hex.
open my $port, '+<', '/dev/virtio-ports/shell' or die $!;
syswrite $port, "0 \n";
while (my $line = <$port>) {
  chomp $line;
  open my $command, '-|', 'bash', '-ec', 'exec 2>&1; ' . pack('H*', $line) or die $!;
  my $output = unpack 'H*', do { local $/; <$command> };
  close $command;
  my $answer = "$? $output\n";
  substr($answer, 0, syswrite($port, $answer) // die $!) = '' while length $answer;
}
