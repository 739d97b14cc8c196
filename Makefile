STRICT := --explicit-target-dependency-import-check error -Xswiftc -warnings-as-errors
# In parallel, hundreds of tests would queue for the main actor and outlast each other's deadlines.
SWIFT_TEST := swift test $(STRICT) --no-parallel
SWIFT_FILES := Package.swift Sources Tests
SCRIPTS = $(shell grep -rlE '^\#!/usr/bin/env bash' .ci Tests)

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
BINARY := .build/release/postern
# docs/performance.md says what each of these saves.
FRONTEND := -disable-concrete-type-metadata-mangled-name-accessors -disable-dynamic-actor-isolation
LINKER = --no-export-dynamic --icf=safe $(if $(PACKS_RELOCATIONS),-zpack-relative-relocs)
PACKS_RELOCATIONS = $(shell getconf GNU_LIBC_VERSION | awk -F. '$$2 >= 36')
RELEASE = -c release --static-swift-stdlib -debug-info-format none -Xswiftc -Osize -Xswiftc -use-ld=lld \
	$(FRONTEND:%=-Xswiftc -Xfrontend -Xswiftc %) $(LINKER:%=-Xlinker %)
MAN_PAGE := share/man/man1/postern.1
BASH_SCRIPT := share/bash-completion/completions/postern
ZSH_SCRIPT := share/zsh/site-functions/_postern
FISH_SCRIPT := share/fish/vendor_completions.d/postern.fish

.PHONY: run build install uninstall package picture test-package test test-fresh test-idle test-kit test-kills test-release test-servers fixture fuzz bench lint format

run: build
	@$(BINARY)

build:
	@.ci/packages build
	swift build $(RELEASE) --product postern

# Under `sudo`, which seldom has Swift on its path, this installs what `make build` made.
install: $(if $(shell command -v swift),build)
	install -D -s $(BINARY) "$(ROOT)/bin/postern"
	$(BINARY) manual | install -D -m 644 /dev/stdin "$(ROOT)/$(MAN_PAGE)"
	$(BINARY) completions bash | install -D -m 644 /dev/stdin "$(ROOT)/$(BASH_SCRIPT)"
	$(BINARY) completions zsh | install -D -m 644 /dev/stdin "$(ROOT)/$(ZSH_SCRIPT)"
	$(BINARY) completions fish | install -D -m 644 /dev/stdin "$(ROOT)/$(FISH_SCRIPT)"

uninstall:
	rm -f $(foreach file,bin/postern $(MAN_PAGE) $(BASH_SCRIPT) $(ZSH_SCRIPT) $(FISH_SCRIPT),"$(ROOT)/$(file)")

package:
	@.ci/packages build package
	.ci/deb

picture: build
	@.ci/packages test
	.ci/picture >docs/picture.svg

test-package: package
	@.ci/packages test
	Tests/Package/check

test:
	@.ci/packages build test
	$(SWIFT_TEST)

DEBIAN ?= bookworm trixie
test-fresh:
	@.ci/packages fresh
	Tests/Fresh/check $(DEBIAN)

test-idle: build
	@.ci/packages idle
	Tests/Benchmarks/bench idle

test-kit:
	@.ci/packages build test
	Tests/Consumer/check

test-kills:
	@.ci/packages build test
	POSTERN_KILLS=300 $(SWIFT_TEST) --filter KillTests

# The optimiser can break what a debug build gets right.
test-release: build
	@.ci/packages test
	POSTERN_BINARY=$(CURDIR)/$(BINARY) $(SWIFT_TEST) --filter EndToEndTests

test-servers:
	@.ci/packages build test servers $(if $(filter 0,$(shell id -u)),groupware)
	POSTERN_TEST_SERVERS=1 $(SWIFT_TEST) --filter ServersTests

fixture:
	@.ci/packages build test
	POSTERN_WRITE_FIXTURE=1 $(SWIFT_TEST) --filter FormatTests/.*anew

fuzz:
	@.ci/packages build
	Tests/Fuzz/fuzz $(FUZZ)

bench: build
	@.ci/packages bench
	Tests/Benchmarks/bench $(BENCH)

lint:
	@.ci/packages build lint
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)
	@if grep -rnw 'import Glibc' Sources --exclude-dir=Platform; then echo 'Import PosternPlatform instead.' >&2; exit 1; fi
	@if grep -rnw 'import PosternStore' Sources/App/Command --exclude-dir=Root; then echo 'Use a service.' >&2; exit 1; fi
	shellcheck $(SCRIPTS)
	/usr/bin/flake8 --max-line-length 120 Tests/Benchmarks Tests/Benchmarks/bench
	swift build --build-tests $(STRICT)

format:
	swift format --in-place --parallel --recursive $(SWIFT_FILES)
