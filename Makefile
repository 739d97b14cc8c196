STRICT := --explicit-target-dependency-import-check error -Xswiftc -warnings-as-errors
SWIFT_FILES := Package.swift Sources Tests
SCRIPTS = $(shell grep -rlE '^\#!/usr/bin/env bash' .ci Tests)

.PHONY: run build test test-kit test-servers bench lint format

run: build
	@.build/release/postern

build:
	@.ci/packages build
	swift build -c release --static-swift-stdlib --product postern

test:
	@.ci/packages build test
	swift test $(STRICT)

test-kit:
	@.ci/packages build test
	Tests/Consumer/check

test-servers:
	@.ci/packages build test servers
	POSTERN_TEST_SERVERS=1 swift test $(STRICT) --no-parallel --filter ServersTests

bench: build
	@.ci/packages bench
	Tests/Benchmarks/bench $(BENCH)

lint:
	@.ci/packages build lint
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)
	shellcheck $(SCRIPTS)
	swift build --build-tests $(STRICT)

format:
	swift format --in-place --parallel --recursive $(SWIFT_FILES)
