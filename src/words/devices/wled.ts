// What can be wrong with a WLED strip on the network.
import { fault } from './fault.ts';

export const nameNotFound = fault(
  [
    'WLED was not found under the name {host}.',
    'WLED blev ikke fundet under navnet {host}.',
    'WLED is niet gevonden onder de naam {host}.',
  ],
  [
    'Check that it is switched on and on this network, or give its IP address in place of the name.',
    'Tjek, at den er tændt og på dette netværk, eller angiv dens IP-adresse i stedet for navnet.',
    'Controleer of hij aanstaat en op dit netwerk zit, of geef zijn IP-adres op in plaats van de naam.',
  ],
);

export const unreachable = fault(
  [
    'WLED cannot be reached at {host}, port {port} ({reason}).',
    'WLED kan ikke nås på {host}, port {port} ({reason}).',
    'WLED is niet bereikbaar op {host}, poort {port} ({reason}).',
  ],
  [
    'Check that it is switched on and on this network, and that the address is right.',
    'Tjek, at den er tændt og på dette netværk, og at adressen er rigtig.',
    'Controleer of hij aanstaat en op dit netwerk zit, en of het adres klopt.',
  ],
);
