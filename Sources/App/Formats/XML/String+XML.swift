extension String {
    /// The text as it may stand in an element or a quoted attribute. What XML cannot hold becomes U+FFFD.
    public var xmlEscaped: String {
        unicodeScalars.reduce(into: "") { result, scalar in
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"", "'", "\r": result += "&#\(scalar.value);"
            default: result.unicodeScalars.append(ForbiddenText.isForbidden(scalar) ? "\u{FFFD}" : scalar)
            }
        }
    }
}
