import Foundation
import PosternStore
import PosternTestSupport

/// The files that some parsers need, made once for many inputs.
public struct Bench: Sendable {
    let store: Store
    private let folder: TemporaryFolder

    public init() throws {
        folder = try TemporaryFolder()
        store = try Store(folder: folder.path)
    }

    func file(holding bytes: [UInt8]) throws -> String { try folder.write("input", bytes) }
}

private let bench: Result<Bench, any Error> = Result { try Bench() }
private let parser: Parser? = ProcessInfo.processInfo.environment["FUZZ_PARSER"].flatMap(Parser.init)

/// What libFuzzer calls. It learns of a broken promise only by a crash.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let parser else { fatalError("FUZZ_PARSER must be one of \(Parser.allCases.map(\.rawValue)).") }
    do {
        try parser.check(Array(UnsafeBufferPointer(start: start, count: count)), on: bench.get())
    } catch {
        fatalError("\(error)")
    }
    return 0
}
