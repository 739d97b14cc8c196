import PosternPresentation
import Testing

@MainActor
struct FieldRuleTests {
    private func problem(_ text: String, kind: FieldKind = .text, _ rules: FieldRule...) -> String? {
        let fields = [Field("it", label: "It", kind: kind, rules: rules), Field("other", label: "Other")]
        let model = FormViewModel(
            form: Form(title: "", fields: fields, submitTitle: "Go"),
            values: FormValues(["it": .text(text), "other": "twin"]))
        model.submit()
        return model.problems["it"]
    }

    @Test(arguments: [
        (FieldKind.email, ["", " sam+x@mail.example.org "], ["sam", "a@b", "@b.c", "a@b..c", "a b@c.d", "a@b@c.d"]),
        (.number, ["", "12", " -1.5"], ["1,5", "nan", "0x10", "1e9", "-"]),
        (.date, ["", "2028-02-29"], ["2027-02-29", "2027-13-01", "1/3/2027", "2027-3-1", "2027-+3-01"]),
    ])
    func `a kind of field checks its own text`(kind: FieldKind, valid: [String], invalid: [String]) {
        for text in valid { #expect(problem(text, kind: kind) == nil, "\(text)") }
        for text in invalid { #expect(problem(text, kind: kind) != nil, "\(text)") }
    }

    @Test func `a web address needs no scheme`() {
        for text in ["example.org", "localhost:3000/api/", "HTTPS://example.org"] {
            #expect(problem(text, .url) == nil)
        }
        for text in ["ftp://example.org", "https://", "two words"] { #expect(problem(text, .url) != nil) }
    }

    @Test func `lengths count characters, and the spaces of a secret`() {
        #expect(problem("e\u{301}e\u{301} ", .minimumLength(3)) == "It must have at least 3 characters.")
        #expect(problem("ab ", kind: .secret, .minimumLength(3), .maximumLength(3)) == nil)
        #expect(problem("abcd", .maximumLength(3)) == "It must have at most 3 characters.")
    }

    @Test func `patterns, twins and closures say what is wrong`() {
        #expect(problem("ab1", .pattern("[a-z]+", message: "Letters only.")) == "Letters only.")
        #expect(problem("ab", .pattern("[a-z", message: ""))?.contains("cannot be used") == true)
        #expect(problem("twin", .matches("other")) == nil)
        #expect(problem("", .matches("other")) == "It does not match.")
        #expect(problem(" x ", .check { "Not \($0)." }) == "Not x.")
    }
}
