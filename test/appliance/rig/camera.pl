# Plays the test's film into a V4L2 device, by the guest's own clock.
my ($width, $height, $fps) = @ARGV;
my $size = $width * $height * 3 / 2;
my ($VIDIOC_S_FMT, $OUTPUT, $PROGRESSIVE) = (0xc0d05605, 2, 1);
open my $film, '<:raw', '/dev/virtio-ports/film' or die $!;
open my $camera, '+<:raw', '/dev/video0' or die $!;
my $format = pack 'L x4 L L a4 L L L x176', $OUTPUT, $width, $height, 'YU12', $PROGRESSIVE, $width, $size;
ioctl $camera, $VIDIOC_S_FMT, $format or die $!;
while (1) {
  my $frame = '';
  sysread $film, $frame, $size - length $frame, length $frame or die $! while length $frame < $size;
  syswrite $camera, $frame or die $!;
  select undef, undef, undef, 1 / $fps;
}
