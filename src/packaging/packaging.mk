# Installing, and making a tarball or a Debian package.

PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' src/cli/main.c)
SHARE = $(DESTDIR)$(PREFIX)/share
COMMAND_PAGES = $(wildcard man/*.1)
FORMAT_PAGES = $(wildcard man/*.5)
SAMPLES = $(wildcard samples/*.txt samples/*.json)

# Removes from a directory the files named like those in a list.
remove_from = for file in $(notdir $(2)); do rm -f "$(1)/$$file"; done

.PHONY: install uninstall dist deb

install: $(BUILD)/sprouts
	install -D -m 755 $(BUILD)/sprouts "$(DESTDIR)$(PREFIX)/bin/sprouts"
	install -D -m 644 -t "$(SHARE)/man/man1" $(COMMAND_PAGES)
	install -D -m 644 -t "$(SHARE)/man/man5" $(FORMAT_PAGES)
	install -D -m 644 -t "$(SHARE)/doc/sprouts/samples" $(SAMPLES)
	install -D -m 644 man/changelog.md "$(SHARE)/doc/sprouts/changelog.md"
	install -D -m 644 src/packaging/completion.bash "$(SHARE)/bash-completion/completions/sprouts"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/sprouts" "$(SHARE)/bash-completion/completions/sprouts"
	$(call remove_from,$(SHARE)/man/man1,$(COMMAND_PAGES))
	$(call remove_from,$(SHARE)/man/man5,$(FORMAT_PAGES))
	$(call remove_from,$(SHARE)/doc/sprouts/samples,$(SAMPLES))
	rm -f "$(SHARE)/doc/sprouts/changelog.md"
	rmdir "$(SHARE)/doc/sprouts/samples" "$(SHARE)/doc/sprouts" 2>/dev/null || true

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/sprouts-$(VERSION).tar.gz --transform='s,^,sprouts-$(VERSION)/,S' \
		--sort=name --owner=0 --group=0 --numeric-owner --exclude=node_modules \
		Makefile README.md src templates samples tests man .ci .clang-format .clang-tidy

deb:
	@$(DEPENDENCIES) install build package
	rm -rf $(BUILD)/deb
	+umask 022 && $(REMAKE) install PREFIX=/usr DESTDIR=$(BUILD)/deb/root
	echo 'int main(void) {}' | $(CC) -x c - -o $(BUILD)/deb/lazy-libraries -Wl,--no-as-needed \
		$$(pkg-config --libs $(LAZY_LIBRARIES))
	sh src/packaging/deb.sh $(BUILD)/deb $(VERSION) $(BUILD)
