#!/bin/sh
# Installs or upgrades Foothold as a systemd service, and starts it. It keeps existing settings and data.
# Usage: sudo ./install.sh [DOMAIN]
set -eu

source_directory=$(dirname "$0")
root=${DESTDIR:-} # a prefix for every path, for tests
settings=$root/etc/foothold/foothold.env
domain=${1:-}

fail() {
  echo "install.sh: $1" >&2
  exit 1
}

case $#:$domain in
0:) ;;
1:-* | 1:*[!A-Za-z0-9.-]*) fail "the argument must be a host name, like maths.example.org" ;;
1:?*.?*) ;;
*) fail "usage: sudo $0 maths.example.org" ;;
esac
[ "$(id -u)" = 0 ] || fail "run it as root: sudo $0 $domain"
[ -d "$root/run/systemd/system" ] || fail "this computer does not run systemd: see docs/operators.md"
"$source_directory/foothold" --version || fail "the program does not run here: download the archive for $(uname -m)"

getent passwd foothold >/dev/null ||
  useradd --system --user-group --home-dir /var/lib/foothold --no-create-home --shell /usr/sbin/nologin foothold
install -D -m 755 -t "$root/usr/local/bin" "$source_directory/foothold" "$source_directory/foothold-admin"
install -D -m 644 -t "$root/etc/systemd/system" "$source_directory/foothold.service"
[ -s "$settings" ] || install -D -m 600 "$source_directory/foothold.env" "$settings"
if [ -n "$domain" ]; then
  sed -i -e "1i FOOTHOLD_DOMAIN='$domain'" -e '/^FOOTHOLD_DOMAIN=/d' "$settings"
fi

systemctl daemon-reload
systemctl enable --quiet foothold
systemctl restart foothold

cat <<MESSAGE
Foothold is starting. Its settings are in $settings.
To see its address, its certificate and, the first time, its set-up link:

    sudo journalctl -u foothold -f -o cat

MESSAGE
