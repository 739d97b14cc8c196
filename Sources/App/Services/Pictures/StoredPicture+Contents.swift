import CSodium
import FoundationEssentials
import PosternModel

extension StoredPicture {
    /// Nil unless the bytes are a picture of a type that Postern takes.
    init?(contents: Data, fileName: String) {
        guard let type = PictureType(startOfFile: Array(contents.prefix(12))), sodium_init() >= 0 else { return nil }
        var hash = [UInt8](repeating: 0, count: crypto_generichash_bytes_min())
        contents.withUnsafeBytes { bytes in
            let start = bytes.bindMemory(to: UInt8.self).baseAddress
            _ = crypto_generichash(&hash, hash.count, start, UInt64(bytes.count), nil, 0)
        }
        self.init(key: String(hash.hexadecimal.prefix(Self.keyLength)), type: type, fileName: fileName)
    }
}
