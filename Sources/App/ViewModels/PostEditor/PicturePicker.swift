import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices
import PosternSystem

/// Asks for a picture: a file, whose path Tab completes, a web address, or one of the site's library.
@MainActor
final class PicturePicker {
    typealias Needs = HasMedia & HasDesktop
    typealias Use = @MainActor (PostPicture) -> Void

    private static let endings: [String] = PictureType.allCases.map { ".\($0.fileExtension)" } + [".jpeg"]

    private unowned let host: ViewModel
    private let choices: Choices
    private let needs: any Needs
    /// Where the last file came from, and so most likely the next.
    private var lastFolder: String = ""

    init(host: ViewModel, choices: Choices, needs: any Needs) {
        self.host = host
        self.choices = choices
        self.needs = needs
    }

    /// The files and folders that a typed path could become.
    func completions(of path: String) -> [Completion] {
        needs.desktop.files.completions(ofPath: path, endings: Self.endings).map { full in
            let name = full.split(separator: "/").last.map(String.init) ?? full
            return Completion(full.hasSuffix("/") ? name + "/" : name, text: full)
        }
    }

    func pick(for account: Account, then use: @escaping Use) {
        guard account.capabilities.hasMediaLibrary else { return askForPath(lastFolder, then: use) }
        host.run(isBrief: true) { [self] in
            offer(try await needs.media.library(of: account).fetch(), of: account, then: use)
        }
    }

    func askForDescription(of picture: PostPicture, then use: @escaping Use) {
        let prompt = InlinePrompt(
            label: "Description", text: picture.description, placeholder: "for those who cannot see it")
        prompt.onSubmit = { use(PostPicture(address: picture.address, description: $0.trimmed)) }
        host.present(prompt)
    }

    /// The library is shown as it was last fetched, so that it serves offline too.
    private func offer(_ library: [MediaItem], of account: Account, isFresh: Bool = false, then use: @escaping Use) {
        let file = Choices.Option(title: "A file on this computer…") { [weak self] in
            guard let self else { return }
            askForPath(lastFolder, then: use)
        }
        let fetch = Choices.Option(title: "Fetch the site's media library") { [weak self] in
            self?.fetchLibrary(of: account, then: use)
        }
        let items = library.map { item in
            let name = item.address.split(separator: "/").last?.percentDecoded ?? ""
            return Choices.Option(title: item.title.isEmpty ? name : item.title, detail: name) {
                use(PostPicture(address: item.address, description: item.description))
            }
        }
        let first = [file, fetch]
        let typed = Choices.TextOption(
            label: "File or web address", completer: { [weak self] in self?.completed($0) ?? $0 },
            action: { [weak self] in self?.pathEntered($0, then: use) })
        choices.offer("Picture", options: first + items, selectedIndex: isFresh ? first.count : 0, orText: typed)
    }

    private func fetchLibrary(of account: Account, then use: @escaping Use) {
        host.run("Fetching the media library", failureTitle: "Could not fetch the media library") { [self] in
            try await needs.media.fetchLibrary(of: account)
            let library = try await needs.media.library(of: account).fetch()
            try Task.checkCancellation()
            guard !library.isEmpty else { return host.showStatus("The site has no pictures yet.") }
            offer(library, of: account, isFresh: true, then: use)
        }
    }

    private func askForPath(_ typed: String, problem: String? = nil, then use: @escaping Use) {
        let prompt = InlinePrompt(label: "Picture", text: typed, placeholder: "a file, or a web address; Tab completes")
        prompt.note = problem.map { [Span($0, TextStyle(.error))] } ?? note(on: typed)
        prompt.onChange = { [self, weak prompt] in prompt?.note = note(on: $0) }
        prompt.onTab = { [self, text = prompt.text] in text.value = completed(text.value) }
        prompt.onSubmit = { [self] in pathEntered($0, then: use) }
        host.present(prompt)
    }

    private func pathEntered(_ answer: String, then use: @escaping Use) {
        // A terminal puts quotes around the path of a file that is dropped on it.
        let text = answer.trimmed
        let address =
            text.count > 1 && text.first == "'" && text.last == "'" ? String(text.dropFirst().dropLast()) : text
        guard !address.isEmpty else { return }
        guard case .file(let written) = PictureLocation(address: address) else {
            return use(PostPicture(address: address))
        }
        let path = needs.desktop.files.absolutePath(of: written)
        guard let start = needs.desktop.files.start(ofFile: path, count: 12) else {
            return askForPath(answer, problem: "There is no such file.", then: use)
        }
        guard PictureType(startOfFile: start) != nil else {
            return askForPath(answer, problem: "That is no \(PictureType.names) file.", then: use)
        }
        lastFolder = written.lastIndex(of: "/").map { String(written[...$0]) } ?? ""
        use(PostPicture(address: path))
    }

    private func note(on path: String) -> [Span] {
        [Span(completions(of: path).prefix(30).map(\.title).joined(separator: "  "), .secondary)]
    }

    /// As far as all the candidates agree or, if that adds nothing, the first of them.
    private func completed(_ path: String) -> String {
        let candidates = completions(of: path).map(\.text)
        guard let first = candidates.first else { return path }
        let shared = candidates.map { zip(first, $0).prefix { $0 == $1 }.count }.min() ?? 0
        return shared > path.count ? String(first.prefix(shared)) : first
    }
}
