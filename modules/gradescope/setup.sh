#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
export DEBIAN_FRONTEND=noninteractive
mapfile -t packages <packages
install=(apt-get install -y -qq --no-install-recommends)

apt-get update -qq
if grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
  exec "${install[@]}" "${packages[@]}"
fi

# This ppc is built for Debian 12, so any other system gets one of those beside it. Entering it
# through proot needs no privilege that a container lacks.
"${install[@]}" debootstrap debian-archive-keyring proot
debootstrap --variant=minbase bookworm "$PWD/debian"
cp /etc/resolv.conf debian/etc
chroot debian "${install[@]}" "${packages[@]}"
chroot debian apt-get clean
