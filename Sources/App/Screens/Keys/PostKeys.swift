import PosternKit
import PosternViewModels
import PosternWording

extension PostActions {
    func declareKeys(on screen: Screen) {
        let hasTarget: @MainActor () -> Bool = { self.common.hasTarget }
        screen.on(.star, when: hasTarget, perform: starPressed)
        screen.on(.toggleRead, when: hasTarget, perform: toggleReadPressed)
        screen.on(.publish, when: hasTarget, perform: publishPressed)
        screen.on(.makeTodo, when: hasTarget, perform: makeTodoPressed)
    }
}

extension ArticleActions {
    func declareKeys(
        on screen: Screen, hintsFullTextWhen isSummary: @escaping @MainActor () -> Bool = { false },
        hintsPlayWhen isPlayable: @escaping @MainActor () -> Bool = { false }
    ) {
        let hasTarget: @MainActor () -> Bool = { self.hasTarget }
        screen.on(.play.hinted("play"), when: hasTarget, hintedWhen: isPlayable, perform: playPressed)
        screen.on(.fullText.hinted("full text"), when: hasTarget, hintedWhen: isSummary, perform: fullTextPressed)
        screen.on(.openInBrowser, when: hasTarget, perform: openInBrowserPressed)
        screen.on(.quote, when: hasTarget, perform: quotePressed)
    }
}
