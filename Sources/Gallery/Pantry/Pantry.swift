import PosternKit

/// The gallery's own service: fruit in memory, and a delivery that takes time.
@MainActor
final class Pantry {
    private static let delivery = [
        Fruit(name: "Apple", grams: 180, isRipe: true), Fruit(name: "Banana 🍌", grams: 120, isRipe: true),
        Fruit(name: "Cherry", grams: 8), Fruit(name: "Mangue séchée", grams: 60, isRipe: true),
        Fruit(name: "Melon", grams: 1400), Fruit(name: "柿", grams: 170),
    ]

    @Observed private(set) var fruit: [Fruit] = Pantry.delivery
    private let clock: any WallClock

    init(clock: any WallClock) { self.clock = clock }

    func toggleRipeness(of id: Fruit.ID) {
        if let index = fruit.firstIndex(where: { $0.id == id }) { fruit[index].isRipe.toggle() }
    }

    func remove(_ ids: Set<Fruit.ID>) { fruit.removeAll { ids.contains($0.id) } }

    /// Brings everything back after two seconds, unless it is cancelled first.
    func restock() async {
        let (arrivals, arrival) = AsyncStream.makeStream(of: Void.self)
        let timer = clock.schedule(after: .seconds(2)) { arrival.yield() }
        defer { timer.cancel() }
        for await _ in arrivals {
            fruit = Self.delivery
            return
        }
    }
}
