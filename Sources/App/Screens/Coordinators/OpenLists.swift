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
        posts = ListState(at: places.whereabouts[.post].item)
        todos = ListState(at: places.whereabouts[.todo].item)
        posts.itemToRestore.observeChanges { places.whereabouts[.post].item = $0 }.store(in: subscriptions)
        todos.itemToRestore.observeChanges { places.whereabouts[.todo].item = $0 }.store(in: subscriptions)
    }
}
