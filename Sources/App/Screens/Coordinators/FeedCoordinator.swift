import PosternKit
import PosternModel
import PosternViewModels

/// Following a feed, and changing one.
final class FeedCoordinator: Coordinator {
    enum Purpose {
        case follow(address: String, folder: String?)
        case edit(Feed)
    }

    private let purpose: Purpose
    private let dependencies: Dependencies
    private let didFollow: @MainActor (Feed) -> Void

    /// - Parameter didFollow: Called once this coordinator has finished.
    init(_ purpose: Purpose, dependencies: Dependencies, didFollow: @escaping @MainActor (Feed) -> Void = { _ in }) {
        self.purpose = purpose
        self.dependencies = dependencies
        self.didFollow = didFollow
    }

    override func start() {
        switch purpose {
        case .follow(let address, let folder): showFollow(address: address, folder: folder)
        case .edit(let feed): showEdit(of: feed)
        }
    }

    private func showFollow(address: String, folder: String?) {
        let viewModel = FollowViewModel(address: address, folder: folder, needs: dependencies)
        viewModel.onRoute { [weak self, didFollow, choices = viewModel.choices] route in
            switch route {
            case .choice(let choice):
                self?.show(choice, answering: choices)
            case .followed(let feed):
                self?.finish()
                didFollow(feed)
            }
        }
        push(FollowScreen(viewModel))
    }

    private func showEdit(of feed: Feed) {
        let viewModel = FeedEditViewModel(feed: feed, needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .saved: self?.finish()
            }
        }
        push(FeedEditScreen(viewModel))
    }
}
