import PosternKit
import PosternModel
import PosternServices
import PosternViewModels

/// Where the person is in the two tabs, which outlasts their screens and is noted for the next start.
@MainActor
struct OpenLists {
    let posts: ListState<PostRow>
    let todos: ListState<TodoRow>
    private let subscriptions: SubscriptionBag = SubscriptionBag()

    init(places: PlaceService) {
        posts = ListState(at: places.navigation.state[.post].item)
        todos = ListState(at: places.navigation.state[.todo].item)
        posts.itemToRestore.observeChanges { places.navigation.state[.post].item = $0 }.store(in: subscriptions)
        todos.itemToRestore.observeChanges { places.navigation.state[.todo].item = $0 }.store(in: subscriptions)
    }
}
