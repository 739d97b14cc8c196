import PosternBindings
import Testing

@MainActor
struct ObservableTests {
    private final class Target {
        var number = 0
    }

    private let number = MutableObservable(1)
    private let bag = SubscriptionBag()

    @Test func `an observer gets the current value and then each different one`() {
        var seen: [Int] = []
        number.observe { seen.append($0) }.store(in: bag)
        for value in [1, 2, 2, 3] { number.value = value }
        #expect(seen == [1, 2, 3])
    }

    @Test func `releasing a subscription ends it`() {
        var seen: [Int] = []
        number.observe { seen.append($0) }.store(in: bag)
        bag.removeAll()
        number.value = 2
        #expect(seen == [1])
    }

    @Test func `an observer cancelled during a notification is not called`() {
        var seen: [Int] = []
        let later = SubscriptionBag()
        number.observe { _ in later.removeAll() }.store(in: bag)
        number.observe { seen.append($0) }.store(in: later)
        number.value = 2
        #expect(seen == [1])
    }

    @Test func `when an observer sets the value, later ones see only the newer value`() {
        var seen: [Int] = []
        number.observe { [number] in number.value = min($0, 10) }.store(in: bag)
        number.observe { seen.append($0) }.store(in: bag)
        number.value = 99
        #expect(seen == [1, 10])
    }

    @Test func `a chain of operators lives as long as its subscription and no longer`() {
        let unit = MutableObservable("cm")
        var seen: [String] = []
        weak var derived: Observable<String>?
        do {
            let text = number.map { $0 / 2 }.combine(unit) { "\($0) \($1)" }
            text.observe { seen.append($0) }.store(in: bag)
            derived = text
        }
        number.value = 4
        number.value = 5
        unit.value = "m"
        #expect(seen == ["0 cm", "2 cm", "2 m"])
        bag.removeAll()
        #expect(derived == nil)
    }

    @Test func `a key path binding updates its target without keeping it alive`() {
        weak var released: Target?
        do {
            let target = Target()
            number.bind(to: target, \.number).store(in: bag)
            number.value = 7
            #expect(target.number == 7)
            released = target
        }
        #expect(released == nil)
    }

    @Test func `a two-way binding copies each way until it is cancelled`() {
        let other = MutableObservable(0)
        let binding = number.bindBothWays(to: other)
        #expect(other.value == 1)
        other.value = 2
        #expect(number.value == 2)
        number.value = 3
        #expect(other.value == 3)
        binding.cancel()
        number.value = 4
        #expect(other.value == 3)
    }

    @Test func `a two-way binding cannot loop when its sides never agree`() {
        let (upper, lower) = (MutableObservable(""), MutableObservable(""))
        upper.bindBothWays(to: lower).store(in: bag)
        upper.observe { upper.value = $0.uppercased() }.store(in: bag)
        lower.observe { lower.value = $0.lowercased() }.store(in: bag)
        upper.value = "Ab"
        #expect([upper.value, lower.value] == ["AB", "ab"])
        bag.removeAll()
    }

    @Test func `a two-way binding cannot loop on a value unequal to itself`() {
        let (left, right) = (MutableObservable(0.0), MutableObservable(0.0))
        left.bindBothWays(to: right).store(in: bag)
        left.value = .nan
        #expect(right.value.isNaN)
    }

    @Test func `observing changes leaves out the current value`() {
        let number = MutableObservable(1)
        var seen: [Int] = []
        let subscription = number.observeChanges { seen.append($0) }
        number.value = 2
        subscription.cancel()
        #expect(seen == [2])
    }
}
