import FoundationEssentials
import PosternJSON
import PosternModel

/// A backup's `pictures`: the bytes of each in Base64, in as many objects as it takes to keep each one small.
public struct JSONPictures {
    private static let partSize: Int = 3 << 18

    /// The picture whose parts are being read.
    private var current: PortablePicture?

    public static func write(_ portable: PortablePicture, to emit: (JSONValue) throws -> Void) rethrows {
        for offset in stride(from: 0, to: portable.contents.count, by: partSize) {
            try emit([
                "kind": .string("picture"), "uuid": .string(portable.picture.key),
                "account": JSONValue(portable.account),
                "address": .string(portable.picture.address), "offset": JSONValue(offset),
                "data": .string(portable.contents.dropFirst(offset).prefix(partSize).base64EncodedString()),
            ])
        }
    }

    /// Takes the next part. If that begins another picture, the last one is handed over.
    mutating func add(_ item: JSONItem, emit: (PortablePicture) throws -> Void) throws {
        let offset = try item.require("offset", as: .number(in: 0...Int.max, names: [:]))
        guard let picture = StoredPicture(address: try item.require("address", as: .text)),
            let part = Data(base64Encoded: try item.require("data", as: .text))
        else { throw item.error(Self.damage) }
        if offset == 0 {
            try finish(emit: emit)
            current = PortablePicture(picture, account: try item.accountName(), contents: part)
            return
        }
        guard current?.picture == picture, current?.contents.count == offset else { throw item.error(Self.damage) }
        current?.contents.append(part)
    }

    mutating func finish(emit: (PortablePicture) throws -> Void) rethrows {
        if let current { try emit(current) }
        current = nil
    }

    private static let damage: String =
        "it is damaged; use another copy of the backup, or take \"pictures\" out of this one"
}
