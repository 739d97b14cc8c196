import FoundationEssentials
import PosternPlatform
import PosternPresentation
import PosternServices
import PosternWording

@main
enum Postern {
    static let version: String = "0.2.0"

    static let appID: AppID = AppID(name: "postern")
    static let actions: [Action] = Action.standard + Action.postern

    static let commands: [Command] = [
        .screens, .register, .login, .reset, .logout, .accounts, .sync, .conflicts, .showConflict, .resolveConflict,
        .posts, .showPost, .addPost, .editPost, .publishPost, .unpublishPost, .removePost, .listMedia,
        .postHistory, .restorePost,
        .readPosts, .unreadPosts, .starPosts, .unstarPosts,
        .todos, .showTodo, .remind, .addTodo, .editTodo, .finishTodo, .reopenTodo, .skipTodo, .postponeTodo,
        .removeTodo, .todoHistory,
        .restoreTodo,
        .feeds, .addFeed, .editFeed, .removeFeed,
        .trash, .restoreTrash, .emptyTrash,
        .importFile, .export, .doctor, .keys, .manual, .completions,
    ]

    static func main() async {
        // A closed pipe or socket is then an error like any other.
        signal(SIGPIPE, SIG_IGN)
        Platform.shareMemoryAmongThreads()
        let console = Console()
        do {
            try await run(Array(CommandLine.arguments.dropFirst()), console: console)
            try console.flush()
        } catch is ReaderLeft {
            exit(0)
        } catch let error as UsageError {
            console.say("postern: \(error) See postern --help.")
            exit(2)
        } catch let error as UnknownItemError where error.isMalformed {
            console.say("postern: \(error)")
            exit(2)
        } catch {
            console.say("postern: \(error)")
            exit(1)
        }
    }

    @MainActor
    private static func run(_ line: [String], console: Console) async throws {
        let arguments = try Arguments(line, commands: commands)
        if arguments.has(.help) { return try console.print(Help.text(for: arguments.command, among: commands)) }
        let log = try Log(environment: ProcessInfo.processInfo.environment)
        log?.note((["postern", version] + arguments.command.words).joined(separator: " "))
        do {
            try await arguments.command.run(Invocation(arguments: arguments, console: console, log: log))
            log?.note("done")
        } catch {
            log?.note("failed: \(error.logName)")
            throw error
        }
    }
}
