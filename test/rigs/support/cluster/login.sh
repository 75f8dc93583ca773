# The first process of the cluster's namespaces. Usage: login.sh FOLDER DIST NODE
set -eu
cluster=/run/cluster

# Nothing that is mounted or changed from here on shows outside.
mount -t tmpfs tmpfs /run
mkdir -p $cluster /run/sshd /run/munge
mount --bind "$1/system" $cluster
cp -r "$(dirname "$0")/." $cluster
mkdir $cluster/dist
mount --bind "$2" $cluster/dist
touch $cluster/node
mount --bind "$3" $cluster/node
mkdir $cluster/home
mount --bind "$1/home" $cluster/home
mount -t tmpfs tmpfs /home
mkdir /home/tester
mount --move $cluster/home /home/tester
cd $cluster
for file in passwd group hosts; do mount --bind $file /etc/$file; done
mount --bind slurm /etc/slurm
for file in /usr/bin/node /usr/local/bin/node; do
  if [ -e $file ] && [ ! -L $file ]; then mount --bind /dev/null $file; fi
done
mount -t tmpfs tmpfs /tmp

hostname login
ip link set lo up
ip link add switch type bridge
ip address add 10.77.0.10/24 dev switch
ip link set switch up

mungekey --create --keyfile=$cluster/munge.key
munged --force --key-file=$cluster/munge.key --log-file=$cluster/munge.log --seed-file=$cluster/munge.seed
slurmctld -D >slurmctld.log 2>&1 &
for number in 1 2; do
  ip netns add node$number
  ip link add port$number type veth peer name eth0 netns node$number
  ip link set port$number master switch up
  nsenter --net=/run/netns/node$number unshare --mount --uts --ipc sh node.sh $number >node$number.log 2>&1 &
done
/usr/sbin/sshd -D -e -f sshd_config 2>sshd.log &

until [ "$(sinfo --noheader --Node --states=idle --partition=main 2>/dev/null | wc -l)" = 2 ]; do sleep 0.1; done
echo ready
# It ends with the test, and takes all other processes with it.
cat >/dev/null
