/// The kinds of picture that Postern shows and uploads. None of them can hold a script or name another file, as SVG can.
public enum PictureType: String, CaseIterable, Sendable {
    case png, jpeg, gif, webp

    /// Their names, for a message.
    public static let names: String = "PNG, JPEG, GIF or WebP"

    /// Judges by a file's first twelve bytes, whatever it is called.
    public init?(startOfFile bytes: [UInt8]) {
        if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]) {
            self = .png
        } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if bytes.starts(with: "GIF87a".utf8) || bytes.starts(with: "GIF89a".utf8) {
            self = .gif
        } else if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
            self = .webp
        } else {
            return nil
        }
    }

    public var mimeType: String { "image/\(rawValue)" }

    public var fileExtension: String { self == .jpeg ? "jpg" : rawValue }
}
