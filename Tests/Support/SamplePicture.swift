import Foundation

/// Real pictures, for tests.
public enum SamplePicture {
    private static let pixel =
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="

    /// A PNG of one pixel, followed by so many bytes that viewers pass over. Each padding makes another picture.
    public static func png(padding: Int = 0) -> [UInt8] {
        Array(Data(base64Encoded: pixel) ?? Data()) + (0..<padding).map { UInt8(truncatingIfNeeded: $0 % 251) }
    }
}
