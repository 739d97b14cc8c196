import CMD
import FoundationEssentials

extension Data {
    /// In hexadecimal. It is the only checksum by which WordPress checks an upload.
    var md5: String {
        var text = [CChar](repeating: 0, count: Int(MD5_DIGEST_LENGTH) * 2 + 1)
        withUnsafeBytes { _ = MD5Data($0.bindMemory(to: UInt8.self).baseAddress, $0.count, &text) }
        return String(decoding: text.dropLast().map(UInt8.init), as: UTF8.self)
    }
}
