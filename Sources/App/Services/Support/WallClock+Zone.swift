import PosternModel
import PosternPresentation

extension WallClock {
    /// The person's own time zone.
    public var zone: Zone { Zone { timeZone(at: $0).secondsFromGMT(for: $0) } }

    public var today: Day { zone.wallTime(at: now).day }
}
