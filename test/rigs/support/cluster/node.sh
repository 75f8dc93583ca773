# A compute node, with a name, a network and temporary folders of its own. Usage: node.sh NUMBER
set -eu
hostname "node$1"
mount -t tmpfs tmpfs /tmp
mount -t tmpfs tmpfs /dev/shm
ip link set lo up
ip address add "10.77.0.$1/24" dev eth0
ip link set eth0 up
/usr/sbin/sshd -D -e -f sshd_config &
exec slurmd -D
