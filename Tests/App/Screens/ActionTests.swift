import PosternKit
import PosternWording
import Testing

struct ActionTests {
    @Test func `no two actions have one name, by which both would be rebound`() {
        let byName = Dictionary(grouping: Action.standard + Action.postern, by: \.name)
        #expect(byName.filter { $0.value.count > 1 }.keys.sorted() == [])
    }
}
