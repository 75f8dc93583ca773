#!/busybox sh
# The guest's first process. It mounts the host's files, read-only, and then runs each line from the console as a
# command in base64. Its answer is the line "@@ STATUS STDOUT STDERR", the last two in base64.
/busybox mkdir -p /bin /host
/busybox --install -s /bin
export PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin HOME=/run TMPDIR=/run

for module in /modules/*; do insmod "$module"; done
mount -t 9p -o trans=virtio,version=9p2000.L,ro,cache=loose,msize=512000 host /host || exit
mount -t proc proc /host/proc
mount -t sysfs sysfs /host/sys
mount -t cgroup2 cgroup2 /host/sys/fs/cgroup
mount -t devtmpfs devtmpfs /host/dev
mount -t tmpfs tmpfs /host/run

stty raw -echo
echo "@@ 0  "
while read -r line; do
  chroot /host /bin/sh -c "cd /run; $(echo "$line" | base64 -d)" </host/dev/null >/stdout 2>/stderr
  echo "@@ $? $(base64 </stdout | tr -d '\n') $(base64 </stderr | tr -d '\n')"
done
