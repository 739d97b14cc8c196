import PosternKit

final class BindingsViewModel: ViewModel {
    static let greetings = ["Hello", "Bello", "Kia ora"]

    let name = MutableObservable("")
    let greeting = MutableObservable("Hello")
    let isLoud = MutableObservable(false)
    @Observed private(set) var seconds = 0
    private let clock: any WallClock
    private var timer: Subscription?

    init(needs: some HasClock) {
        clock = needs.clock
        super.init()
        name.map { $0.isEmpty ? "Bindings" : "Bindings for \($0)" }.bind(to: self, \.title).store(in: subscriptions)
        scheduleTick()
    }

    var length: Observable<String> { name.map { "\($0.count) typed" } }

    var sentence: Observable<String> {
        greeting.combine(name) { "\($0), \($1.isEmpty ? "stranger" : $1)" }.combine(isLoud) {
            $1 ? $0.uppercased() : $0
        }
    }

    var canClear: Observable<Bool> { name.map { !$0.isEmpty } }

    func clearPressed() { name.value = "" }

    private func scheduleTick() {
        timer = clock.schedule(after: .seconds(1)) { [weak self] in
            self?.seconds += 1
            self?.scheduleTick()
        }
    }
}
