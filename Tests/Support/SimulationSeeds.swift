import Foundation

/// The seeds from 1 to `count`, or to `POSTERN_SEEDS` times that.
public func simulationSeeds(_ count: Int) -> ClosedRange<Int> {
    let factor = ProcessInfo.processInfo.environment["POSTERN_SEEDS"].flatMap { Int($0) } ?? 1
    return 1...count * max(1, factor)
}
