import PosternModel
import PosternPresentation
import PosternServices

extension PlaceOverview {
    typealias Entry = SidebarItem<Place>

    /// The sidebar's entries, in their sections.
    ///
    /// - Parameter current: A list or a tag that the person is in. It stays, though its last to-do has gone.
    func entries(for section: Section, keeping current: Place?) -> [[Entry]] {
        let ownSections = section == .posts ? postEntries : todoEntries(keeping: current)
        let saved = searches.map { search in
            var entry = Entry(.search(search.name), search.name)
            if search.mutes { entry.note = Span("muted", .secondary) }
            return entry
        }
        return ownSections + [group(.searches, "Searches", saved), [entry(.trash, "Trash")]]
    }

    private var postEntries: [[Entry]] {
        let views = [PostFilter.all, .unread, .starred].map { entry(.posts($0), $0.title) }
        // With nothing but feeds, All says the same.
        let allFeeds = (sites.isEmpty ? nil : feedAccount).map {
            [Entry(.posts(.all, account: $0), "All feeds", count: count(of: .posts(.unread, account: $0)))]
        }
        return [views] + sites.map { [entry(for: $0)] } + [(allFeeds ?? []) + feedEntries]
    }

    private func entry(for site: Account) -> Entry {
        let hasStatuses = site.capabilities[.post].map { $0.isWritable && $0.keepsStatus } ?? true
        var children = PostStatus.allCases.compactMap { status -> Entry? in
            let filter = PostFilter.status(status)
            let place = Place.posts(filter, account: site.id)
            switch status {
            case .published: return hasStatuses ? Entry(place, filter.title) : nil
            case .draft, .scheduled: return hasStatuses || count(of: place) > 0 ? entry(place, filter.title) : nil
            case .pending, .private: return count(of: place) > 0 ? entry(place, filter.title) : nil
            }
        }
        let pages = Place.posts(.pages, account: site.id)
        if count(of: pages) > 0 || (hasStatuses && site.capabilities[.post]?.fields.contains(.type) == true) {
            children.append(Entry(pages, PostFilter.pages.title))
        }
        if site.capabilities.moderatesComments || count(of: .comments(site.id)) > 0 {
            children.append(entry(.comments(site.id), "Comments"))
        }
        let isOnlyOneOnSite = sites.count { $0.site == site.site } == 1
        return Entry(
            .posts(.all, account: site.id), (isOnlyOneOnSite ? site.site : nil) ?? site.name,
            count: count(of: .posts(.unread, account: site.id)), children: children)
    }

    private func todoEntries(keeping current: Place?) -> [[Entry]] {
        func entries(_ filters: [TodoFilter]) -> [Entry] { filters.map { entry(.todos($0), $0.title) } }
        var listFilters = lists.map(TodoFilter.list)
        var tagFilters = tags.map(TodoFilter.tag)
        if case .todos(let filter) = current {
            if filter.listName != nil, !listFilters.contains(filter) { listFilters.append(filter) }
            if filter.tagName != nil, !tagFilters.contains(filter) { tagFilters.append(filter) }
        }
        return [
            entries(TodoFilter.standard), group(.lists, "Lists", entries(listFilters)),
            group(.tags, "Tags", entries(tagFilters)),
        ]
    }

    private func entry(_ place: Place, _ title: String) -> Entry { Entry(place, title, count: count(of: place)) }

    private func group(_ group: Place.Group, _ title: String, _ children: [Entry]) -> [Entry] {
        children.isEmpty ? [] : [Entry(.group(group), title, children: children)]
    }
}
