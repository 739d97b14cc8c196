import PosternModel
import PosternSystem
import PosternTestApp
import PosternTestSupport
import Synchronization
import Testing

@testable import PosternServices

@MainActor
struct PictureFetchTests {
    private final class RecordingDownloader: Downloader {
        let caFiles = Mutex<[String?]>([])

        func download(_ url: HTTPURL, caFile: String?) -> [UInt8] {
            caFiles.withLock { $0.append(caFile) }
            return SamplePicture.png()
        }
    }

    @Test func `a private authority is trusted for its own site alone`() async throws {
        let app = try TestApp()
        let blog = try await app.addBlog()
        try await app.write { _ = try $0.accounts.change(blog.id) { $0.connection?.caFile = "/ca.pem" } }
        let downloader = RecordingDownloader()
        let pictures = PictureService(downloader: downloader, desktop: Desktop(environment: [:]), store: app.store)
        for site in ["https://blog.example", "https://other.example", "https://blog.example:8443"] {
            _ = try await pictures.bytes(at: "\(site)/loaf.png")
        }
        #expect(downloader.caFiles.withLock { $0 } == ["/ca.pem", nil, nil])
    }
}
