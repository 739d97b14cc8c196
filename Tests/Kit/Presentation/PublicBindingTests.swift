import PosternBindings
import PosternPresentation
import Testing

@MainActor
struct PublicBindingTests {
    @Test func `a subscription of one's own is told once, whether it is cancelled or released`() {
        var ends = 0
        let cancelled = Subscription { ends += 1 }
        #expect(ends == 0)
        cancelled.cancel()
        cancelled.cancel()
        #expect(ends == 1)
        _ = Subscription { ends += 1 }
        #expect(ends == 2)
    }

    @Test func `a form's fields are bound both ways until the subscription ends`() {
        let fields = [Field("name", label: "Name"), Field("ripe", label: "Ripe", kind: .switch)]
        let form = FormViewModel(
            form: Form(title: "Fruit", fields: fields, submitTitle: "Add"), values: FormValues(["name": "Fig"]))
        let name = MutableObservable("")
        let isRipe = MutableObservable(false)
        let bindings = [form.bindField("name", to: name), form.bindField("ripe", to: isRipe)]
        #expect(name.value == "Fig")

        isRipe.value = true
        form.set("name", to: "Plum")
        #expect(form.values.isOn("ripe"))
        #expect(name.value == "Plum")

        for binding in bindings { binding.cancel() }
        name.value = "Pear"
        #expect(form.values.text("name") == "Plum")
    }
}
