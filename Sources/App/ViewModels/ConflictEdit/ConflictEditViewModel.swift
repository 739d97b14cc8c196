import PosternModel
import PosternPresentation
import PosternWording

/// A field in conflict, of which the person is to write a third version.
public struct ConflictEdit: Equatable, Sendable {
    let title: String
    let kind: ItemKind
    public let field: FieldName
    /// The text to start from.
    let text: String
    /// The other side's version, unless `text` holds it too.
    let theirText: String?
}

/// The form in which a third version of a field is written.
public final class ConflictEditViewModel: FormViewModel, Routing {
    public enum Route: Equatable {
        case finished(FieldValue)
    }

    public let routes: Routes<Route> = Routes()

    public init(_ edit: ConflictEdit, needs: any HasClock) {
        let key = edit.field.rawValue
        let wording = FieldWording(edit.field, of: edit.kind.contentType, dates: DateWording(clock: needs.clock))
        let fields = wording.map { [Field(key, label: $0.label, kind: $0.kind, rules: [$0.rule, .hasNoMarkers])] }
        super.init(
            form: Form(title: edit.title, fields: fields ?? [], submitTitle: "Use this"),
            values: FormValues([key: .text(edit.text)]))

        note = edit.theirText.map { [Paragraph("Theirs: \($0)", .secondary)] } ?? []
        onSubmit = { [routes] values in
            if let value = try wording?.value(of: values.text(key)) { routes.send(.finished(value)) }
        }
    }
}

extension FieldRule {
    fileprivate static let hasNoMarkers: FieldRule = .check { text in
        let markers = [Comparison.startMarker, Comparison.endMarker]
        let isMarked = text.split(whereSeparator: \.isNewline).contains(where: markers.contains)
        return isMarked ? "Take out the lines that mark the two versions." : nil
    }
}
