#!/bin/sh
# deb.sh WORK VERSION DESTINATION   packs the files installed in WORK/root as a Debian package
set -eu
umask 022
destination=$(realpath "$3")
# The maintainer of a Debian package is whoever builds it, named as for dch(1).
email=${DEBEMAIL:-$(git config user.email || echo "$(id -un)@localhost")}
maintainer="${DEBFULLNAME:-$(git config user.name || id -un)} <$email>"
cd "$1"
strip root/usr/bin/sprouts
gzip -9n root/usr/share/man/man?/*
gzip -9n <root/usr/share/doc/sprouts/changelog.md >root/usr/share/doc/sprouts/changelog.gz
rm root/usr/share/doc/sprouts/changelog.md

cat >root/usr/share/doc/sprouts/copyright <<END
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: sprouts

Files: *
Copyright: The sprouts authors
License: unspecified
 The source of this release states no licence. The libraries that the program
 links to are separate packages, under their own licences.
END

# dpkg-shlibdeps works only beside a debian/control. It finds the libraries that the program loads on
# first use through WORK/lazy-libraries, which links them.
mkdir debian root/DEBIAN
touch debian/control
libraries=$(dpkg-shlibdeps -O root/usr/bin/sprouts lazy-libraries)

cat >root/DEBIAN/control <<END
Package: sprouts
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk root/usr | cut -f1)
Depends: ${libraries#shlibs:Depends=}, fonts-liberation
Section: graphics
Priority: optional
Description: diagrams and puzzle sheets for Sprouts and Brussels Sprouts
 Reads game records, lays each position out with no crossings, and writes
 figures for books, a viewer for the web, and worksheets with a proved key.
END
dpkg-deb --root-owner-group --build root "$destination"
