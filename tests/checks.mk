# Checks beyond `make test`. Each instrumented build has its own directory under $(BUILD).

LINTS = lint-format lint-includes lint-scripts lint-viewer lint-manual tidy

.PHONY: test-sanitized test-threads test-formats test-packages gallery fuzz fuzzers bench soak
.PHONY: lint $(LINTS)

SANITIZE = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

# GLib's own allocator would hide errors from the sanitizers.
UNDER_SANITIZER = SANITIZED=1 G_SLICE=always-malloc \
	LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.supp:print_suppressions=0 \
	ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1

test-sanitized:
	+$(UNDER_SANITIZER) $(MAKE) --no-print-directory BUILD=$(BUILD)/asan CFLAGS='$(SANITIZE)' test

test-threads:
	@$(DEPENDENCIES) install build test
	@+$(REMAKE) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g -fsanitize=thread' all $(BUILD)/tsan/unit-tests
	$(UNDER_SANITIZER) $(BUILD)/tsan/unit-tests batch
	$(UNDER_SANITIZER) SPROUTS=$(BUILD)/tsan/sprouts tests/cli/run threads

# The browser tests and the viewer's linter need Node.js 26.
NODE_MODULES = tests/formats/node_modules

$(NODE_MODULES): tests/formats/package-lock.json
	npm ci --prefix $(@D) --engine-strict --ignore-scripts --no-audit --no-fund

# Other programs read what we write: pdflatex, poppler, Ghostscript and Chromium.
test-formats: $(NODE_MODULES)
	@$(DEPENDENCIES) install build formats
	@+$(REMAKE) all
	SPROUTS=$(BUILD)/sprouts TESTS=tests/formats tests/cli/run

gallery: all
	SPROUTS=$(BUILD)/sprouts samples/gallery/make

test-packages:
	@$(DEPENDENCIES) install build package
	tests/packages/run

C_FILES = $(wildcard src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch])
SCRIPTS = $(shell grep -rlE --exclude-dir=node_modules '^.!/(usr/)?bin/(env )?(ba)?sh' .ci src samples tests) \
	$(wildcard src/*/*.bash tests/*/*.sh)

# clang-22's analyzer does not know C23's va_start, and takes every va_list for uninitialized.
C17_VA_START = -D__builtin_c23_va_start=__builtin_va_start

# The object file stands in for the headers that a source includes.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	@echo "clang-tidy $<"
	@clang-tidy-22 --quiet $< -- $(LANGUAGE) $(INCLUDES) $(C17_VA_START) >$@ 2>&1 || { cat $@; exit 1; }

tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))

lint-format:
	@clang-format-22 --dry-run --Werror $(C_FILES)

lint-includes:
	tests/lint/includes

lint-scripts:
	@shellcheck --shell=bash --external-sources --source-path=SCRIPTDIR $(SCRIPTS)

lint-viewer: $(NODE_MODULES)
	$(NODE_MODULES)/.bin/eslint --config tests/formats/eslint.config.js \
		templates/viewer/*.html tests/formats/*.js

lint-manual:
	mandoc -Tlint -Wwarning man/*.[15]

lint:
	@$(DEPENDENCIES) install build test lint
	@+$(REMAKE) --keep-going $(LINTS)

# tests/fuzz/NAME.c is a libFuzzer entry. `make fuzz FUZZ=NAME FUZZ_SECONDS=600` runs one for long.
FUZZ ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))

# Instrumented loops cannot be vectorised, which clang would warn of.
FUZZING = $(SANITIZE) -fsanitize=fuzzer-no-link -Wno-pass-failed

$(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(CORE)
	$(LINK) -fsanitize=fuzzer

fuzzers: $(FUZZ:%=$(BUILD)/fuzz-%)

fuzz:
	@$(DEPENDENCIES) install build fuzz
	@+$(REMAKE) BUILD=$(BUILD)/fuzz CC=clang-22 CFLAGS='$(FUZZING)' fuzzers
	$(UNDER_SANITIZER) FUZZ_SECONDS=$(FUZZ_SECONDS) tests/fuzz/run $(BUILD)/fuzz $(FUZZ)

$(BUILD)/quality: $(BUILD)/tests/bench/quality.o $(CORE)
	$(LINK)

# `make bench BENCH=peers` prints one section. Only the tables go to standard output.
bench:
	@$(DEPENDENCIES) install build bench >&2
	@+$(REMAKE) --silent all $(BUILD)/quality >&2
	@SPROUTS=$(BUILD)/sprouts tests/bench/run $(BENCH)

SOAK_GAMES ?= 100000

soak: all
	SPROUTS=$(BUILD)/sprouts tests/soak/run $(SOAK_GAMES)
