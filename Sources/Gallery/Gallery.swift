import PosternKit
import PosternPlatform

/// A second app on PosternKit, which shows each of its parts at work.
@main
enum Gallery {
    static func main() async {
        let appID = AppID(name: "postern-gallery")
        let configuration = Configuration(appID: appID, actions: Action.gallery)
        let dependencies = Dependencies(
            clock: SystemClock(), settings: Settings(appID: appID), keyMap: configuration.keyMap)
        let application = Application(
            root: GalleryCoordinator(dependencies), settings: dependencies.settings, configuration: configuration,
            theme: dependencies.settings.galleryTheme)
        do {
            exit(try await application.run().status)
        } catch {
            let message = "gallery: \(error)\n"
            write(STDERR_FILENO, message, message.utf8.count)
            exit(1)
        }
    }
}
