# make            build build/sprouts       make install    honours PREFIX and DESTDIR
# make demo       set up, draw samples/     make dist, deb  a tarball, a package, in build/
# make test       set up, run the tests     make bench      timings, as Markdown
# The other targets are in the two files that are included at the end.

BUILD ?= build
LINKED_LIBRARIES = glib-2.0 gio-2.0 libxml-2.0 libcjson zlib libpng pangocairo
# See src/base/lazy_library.h.
LAZY_LIBRARIES = librsvg-2.0 libqpdf
LIBRARIES = $(LINKED_LIBRARIES) $(LAZY_LIBRARIES)
find_soname = $(shell realpath "$$(pkg-config --variable=libdir $(1) 2>/dev/null)/$(2).so" 2>/dev/null \
	| grep -oE '[^/]*\.so\.[0-9]+')

# The build needs GCC 16. Debian installs a version that is not its default under this name.
ifeq ($(origin CC),default)
CC := $(if $(shell command -v gcc-16),gcc-16,gcc)
endif
CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wundef
# Fused multiply-adds would make pictures differ from one processor to the next.
LANGUAGE = -std=c23 -D_XOPEN_SOURCE=700 -pthread -ffp-contract=off -fno-math-errno \
	-fno-trapping-math -fopenmp-simd
INCLUDES := -Isrc $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null)) \
	-DRSVG_SONAME=\"$(call find_soname,librsvg-2.0,librsvg-2)\" \
	-DQPDF_SONAME=\"$(call find_soname,libqpdf,libqpdf)\"
LDLIBS := $(shell pkg-config --libs $(LINKED_LIBRARIES) 2>/dev/null) -pthread -lm
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(INCLUDES) -ffunction-sections $(CPPFLAGS) $(CFLAGS)
LINK = @echo "link $@" && $(CC) $(CFLAGS) -Wl,--gc-sections $(LDFLAGS) -o $@ $^ $(LDLIBS)

DEPENDENCIES = CC='$(CC)' sh src/packaging/dependencies.sh
# Make again, to see newly installed libraries, and on all cores unless -j was given.
REMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(getconf _NPROCESSORS_ONLN))

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
MAIN = $(BUILD)/src/cli/main.o
CORE = $(filter-out $(MAIN),$(call objects,src/*/*.c src/*/*/*.c))

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all libraries demo test clean

all: $(BUILD)/sprouts

$(BUILD)/sprouts: $(MAIN) $(CORE)
	$(LINK)

$(BUILD)/unit-tests: $(call objects,tests/unit/*.c) $(CORE)
	$(LINK) -lcunit

$(BUILD)/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

libraries:
	@$(DEPENDENCIES) check '$(CC)' $(LIBRARIES)

demo:
	@$(DEPENDENCIES) install build
	@+$(REMAKE) all
	$(BUILD)/sprouts draw samples/*.txt -o out/
	$(BUILD)/sprouts sheet --seed 1 -o out/worksheet.pdf
	@echo "The diagrams and worksheet.pdf are in out/, and the program is $(BUILD)/sprouts."

test:
	@$(DEPENDENCIES) install build test
	@+$(REMAKE) all $(BUILD)/unit-tests
	$(BUILD)/unit-tests
	SPROUTS=$(BUILD)/sprouts tests/cli/run

clean:
	rm -rf $(BUILD)

include src/packaging/packaging.mk tests/checks.mk

-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)
