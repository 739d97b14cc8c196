@_exported import PosternBindings
@_exported import PosternNavigation
@_exported import PosternPresentation
@_exported import PosternRenderer
@_exported import PosternWidgets
