/// The names of months and zones that feeds use, in lower case.
enum DateWords {
    /// Minutes ahead of UTC. Where a name has several meanings, this is the one that RFC 822 or most feeds give it.
    static let zoneMinutes: [String: Int] = [
        "est": -300, "edt": -240, "cst": -360, "cdt": -300, "mst": -420, "mdt": -360, "pst": -480, "pdt": -420,
        "akst": -540, "akdt": -480, "hst": -600, "ast": -240, "adt": -180, "nst": -210, "ndt": -150, "brt": -180,
        "bst": 60, "west": 60, "cet": 60, "cest": 120, "mez": 60, "mesz": 120, "eet": 120, "eest": 180, "msk": 180,
        "sast": 120, "ist": 330, "wib": 420, "sgt": 480, "hkt": 480, "awst": 480, "jst": 540, "kst": 540,
        "acst": 570, "acdt": 630, "aest": 600, "aedt": 660, "nzst": 720, "nzdt": 780,
    ]

    /// How each month starts in English, and in the languages of sites that format dates in their own locale.
    private static let monthStarts: [String] = [
        "jan ene gen янв", "feb fév fev фев", "mar mär mrz mrt maa мар", "apr avr abr апр",
        "may mai mag mei maj мая май",
        "jun juin giu июн", "jul juil lug июл", "aug aoû aou ago авг", "sep set сен", "oct okt ott out окт",
        "nov ноя", "dec dez déc dic дек",
    ]

    private static let months: [Substring: Int] = Dictionary(
        monthStarts.enumerated().flatMap { index, starts in starts.split(separator: " ").map { ($0, index + 1) } },
        uniquingKeysWith: { first, _ in first })

    static func month(named word: String) -> Int? { months[word.prefix(3)] ?? months[word.prefix(4)] }
}
