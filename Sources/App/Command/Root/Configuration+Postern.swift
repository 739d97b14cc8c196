import PosternKit
import PosternModel
import PosternWording

extension Configuration {
    private static let playerKey: String = "player"

    /// Reads the person's `config.json5`.
    static func postern(_ appID: AppID) -> Configuration {
        Configuration(appID: appID, actions: Action.postern, textKeys: [playerKey])
    }

    /// The command that plays audio and video.
    var player: String? { texts[Self.playerKey].flatMap { $0.trimmed.isEmpty ? nil : $0 } }
}
