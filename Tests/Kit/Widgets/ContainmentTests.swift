import PosternKit
import PosternKitTesting
import PosternTestSupport
import Testing

@testable import PosternRenderer

@MainActor
struct ContainmentTests {
    /// Draws a view inside a border of `#`, two cells thick.
    private struct Framed: View {
        let content: any View

        func draw(on surface: Surface) {
            surface.fill(with: "#", style: .plain)
            content.draw(on: surface.inset(horizontal: 2, vertical: 2))
        }
    }

    private func widgets(showing text: String) -> [any View] {
        let (field, area) = (TextField(), TextArea())
        (field.text.value, area.text.value) = (text, text)
        let pager = Pager(Observable([Paragraph([Span(text), Span(text, .strong)], firstPrefix: ["• "])]))
        pager.find(String(text.suffix(1)))
        let list = ListView(ListModel(source: ArraySource([Item(text: text)]))) {
            StandardRow($0).withSwitch($0).withColumns($0)
        }
        return [
            field, area, pager, list, Label(text, alignment: .trailing), Button(text) {}, Switch(text), Chooser([text]),
            TitleBar(title: Observable(text)), Divider(caption: [Span(text)]),
            SidePane(Label(text), pane: Label(text), minimumWidth: 0),
        ]
    }

    @Test(arguments: 1...40)
    func `random text never draws outside its rectangle, nor a control code inside it`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let inner = Rect(x: 2, y: 2, width: seed % 20, height: .random(in: 0...4, using: &random))
        for widget in widgets(showing: random.awkwardText(length: 30)) {
            let frame = Framed(content: widget).snapshot(columns: inner.size.width + 4, rows: inner.size.height + 4)
            let outside = frame.cells.enumerated().filter { index, _ in
                !inner.contains(Point(x: index % frame.size.width, y: index / frame.size.width))
            }
            #expect(outside.allSatisfy { $1.glyph == Glyph("#") })
            #expect(!frame.lines.joined().unicodeScalars.contains { $0.properties.generalCategory == .control })
        }
    }

    @Test(arguments: [ThemeName.dark, .light, .highContrast])
    func `no text vanishes into the background on a terminal with eight colours`(name: ThemeName) {
        let theme = Theme(name)
        let foregrounds = ColorRole.allCases.compactMap { theme.styles[$0]?.foreground.number(among: 8) }
        #expect(foregrounds.count == ColorRole.allCases.count)
        #expect(!foregrounds.contains(theme.background.number(among: 8)))
    }
}
