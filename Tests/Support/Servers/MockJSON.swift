import Foundation

/// JSON for the mock servers. It goes through Foundation, so a fault in Postern's own JSON cannot cancel itself out.
public enum MockJSON: Hashable, Codable, Sendable {
    case null
    case bool(Bool)
    case integer(Int)
    case double(Double)
    case string(String)
    case array([MockJSON])
    case object([String: MockJSON])

    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let value = try? container.decode(String.self) {
            self = .string(value)
        } else if let value = try? container.decode(Int.self) {
            self = .integer(value)
        } else if let value = try? container.decode(Double.self) {
            self = .double(value)
        } else if let value = try? container.decode(Bool.self) {
            self = .bool(value)
        } else if let value = try? container.decode([MockJSON].self) {
            self = .array(value)
        } else {
            self = .object(try container.decode([String: MockJSON].self))
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .integer(let value): try container.encode(value)
        case .double(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        case .array(let value): try container.encode(value)
        case .object(let value): try container.encode(value)
        }
    }

    /// A string, number or truth value as it would stand in a URL.
    public var text: String? {
        switch self {
        case .bool(let value): String(value)
        case .integer(let value): String(value)
        case .string(let value): value
        default: nil
        }
    }

    func reply(status: Int = 200) -> LoopbackReply {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        do {
            return .json(String(decoding: try encoder.encode(self), as: UTF8.self), status: status)
        } catch {
            return .html("\(error)", status: 500)
        }
    }
}

extension LoopbackRequest {
    /// The members of the body; none when it is no JSON object.
    public var fields: [String: MockJSON] { (try? JSONDecoder().decode([String: MockJSON].self, from: body)) ?? [:] }
}
