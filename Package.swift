// swift-tools-version: 6.2
import PackageDescription

// This file states who may import whom; `make lint` turns any other import into an error.

/// The prefix keeps our targets' names unique in a consumer's build.
func ours(_ names: [String]) -> [Target.Dependency] {
    names.map { .target(name: "Postern\($0)") }
}

/// A target under `Sources/<group>/<name>`.
func module(_ name: String, in group: String, imports: [String] = [], libraries: [String] = []) -> Target {
    .target(
        name: "Postern\(name)",
        dependencies: ours(imports) + libraries.map { .target(name: $0) },
        path: "Sources/\(group)/\(name)"
    )
}

func library(_ name: String, debian package: String, pkgConfig: String? = nil) -> Target {
    .systemLibrary(name: name, path: "Modules/\(name)", pkgConfig: pkgConfig, providers: [.apt([package])])
}

func tests(_ name: String, in group: String, imports: [String]) -> Target {
    .testTarget(
        name: "\(name)Tests",
        dependencies: ours(imports),
        path: "Tests/\(group)/\(name)"
    )
}

let kit: [Target] = [
    library("CNcurses", debian: "libncurses-dev"),
    module("Bindings", in: "Kit"),
    module("Scheduling", in: "Kit"),
    module("Presentation", in: "Kit", imports: ["Bindings", "Scheduling"]),
    module("Renderer", in: "Kit", imports: ["Presentation"], libraries: ["CNcurses"]),
    module("Widgets", in: "Kit", imports: ["Bindings", "Presentation", "Renderer"]),
    module("Navigation", in: "Kit", imports: ["Bindings", "Presentation", "Renderer", "Widgets"]),
    .target(
        name: "PosternKit",
        dependencies: [
            "PosternBindings", "PosternPresentation", "PosternRenderer", "PosternWidgets", "PosternNavigation",
        ],
        path: "Sources/Kit/PosternKit"
    ),
    .target(name: "PosternKitTesting", dependencies: ["PosternKit"], path: "Sources/Kit/Testing"),
]

let kitTests: [Target] = [
    tests("Bindings", in: "Kit", imports: ["Bindings"]),
    tests("Presentation", in: "Kit", imports: ["Bindings", "Presentation", "TestSupport"]),
    tests("Renderer", in: "Kit", imports: ["Presentation", "Renderer", "TestSupport"]),
    tests("Widgets", in: "Kit", imports: ["Kit", "KitTesting", "Renderer", "TestSupport"]),
    tests("Navigation", in: "Kit", imports: ["Kit", "KitTesting"]),
]

let gallery: [Target] = [
    .executableTarget(name: "PosternGallery", dependencies: ours(["Kit"]), path: "Sources/Gallery"),
    .testTarget(
        name: "GalleryTests", dependencies: ours(["Gallery", "Kit", "KitTesting", "TestSupport"]), path: "Tests/Gallery"
    ),
]

let app: [Target] = [
    library("CSQLite", debian: "libsqlite3-dev"),
    library("CUTF8Proc", debian: "libutf8proc-dev"),
    library("CSodium", debian: "libsodium-dev"),
    library("CCurl", debian: "libcurl4-openssl-dev"),
    library("CXML", debian: "libxml2-dev", pkgConfig: "libxml-2.0"),
    library("CMark", debian: "libcmark-gfm-extensions-dev"),
    library("CICal", debian: "libical-dev"),
    module("Model", in: "App"),
    module("System", in: "App"),
    module("Formats", in: "App", imports: ["Model"], libraries: ["CXML", "CMark", "CICal"]),
    module("Store", in: "App", imports: ["Model"], libraries: ["CSQLite", "CUTF8Proc"]),
    module("Editing", in: "App", imports: ["Scheduling", "Model", "Formats", "Store"]),
    module("Transfer", in: "App", imports: ["Model", "Formats", "Store"]),
    module("Sync", in: "App", imports: ["Scheduling", "Model", "Store"]),
    module("Backends", in: "App", imports: ["Model", "Formats", "Sync"], libraries: ["CCurl"]),
    module("Accounts", in: "App", imports: ["Scheduling", "Model", "System", "Store", "Sync"], libraries: ["CSodium"]),
    module(
        "ViewModels", in: "App",
        imports: [
            "Bindings", "Scheduling", "Presentation", "Model", "Formats", "Store", "Transfer", "System", "Editing",
            "Sync",
            "Accounts",
        ]),
    module("Screens", in: "App", imports: ["Kit", "Model", "Store", "Accounts", "ViewModels"]),
    .executableTarget(
        name: "PosternCommand",
        dependencies: ours([
            "Kit", "Model", "Formats", "Store", "System", "Editing", "Sync", "Backends", "Accounts", "ViewModels",
            "Screens", "Transfer",
        ]),
        path: "Sources/App/Command"
    ),
]

let appTests: [Target] = [
    .target(name: "PosternTestSupport", path: "Tests/Support"),
    .target(
        name: "PosternContract", dependencies: ours(["Model", "Store", "Sync", "Backends", "TestSupport"]),
        path: "Tests/Contract"),
    tests("Model", in: "App", imports: ["Model"]),
    tests("System", in: "App", imports: ["System", "TestSupport"]),
    tests("Formats", in: "App", imports: ["Model", "Formats", "TestSupport"]),
    tests("Reading", in: "App", imports: ["Presentation", "Renderer", "Model", "Formats", "ViewModels"]),
    tests("Store", in: "App", imports: ["Model", "Store", "TestSupport"]),
    tests("Editing", in: "App", imports: ["Model", "Store", "Editing", "TestSupport"]),
    tests("Transfer", in: "App", imports: ["Model", "Formats", "Store", "Transfer", "TestSupport"]),
    tests("Sync", in: "App", imports: ["Model", "Store", "Sync", "Contract", "TestSupport"]),
    tests(
        "Backends", in: "App", imports: ["Model", "Formats", "Store", "Sync", "Backends", "Contract", "TestSupport"]),
    tests("CalDAV", in: "App", imports: ["Model", "Formats", "Store", "Sync", "Backends", "Contract", "TestSupport"]),
    tests("Accounts", in: "App", imports: ["Model", "Store", "Sync", "Accounts", "TestSupport"]),
    tests(
        "Screens", in: "App",
        imports: [
            "Kit", "KitTesting", "Model", "System", "Editing", "Formats", "Store", "Sync", "Backends", "Accounts",
            "ViewModels", "Screens",
            "TestSupport",
        ]),
    .testTarget(
        name: "ServersTests",
        dependencies: ours(["Model", "Formats", "Store", "Sync", "Backends", "Accounts", "Contract", "TestSupport"]),
        path: "Tests/Servers", exclude: ["scripts"]),
    .testTarget(
        name: "EndToEndTests", dependencies: ours(["Command", "Gallery", "Model", "Store", "TestSupport"]),
        path: "Tests/EndToEnd",
        exclude: ["Faults/faults.c", "Format/Databases"]),
    .target(
        name: "PosternFuzzing",
        dependencies: ours(["Model", "Formats", "Store", "Presentation", "Renderer", "TestSupport"]),
        path: "Tests/Fuzz/Parsers"),
    .testTarget(name: "FuzzTests", dependencies: ours(["Fuzzing"]), path: "Tests/Fuzz/Replay"),
]

let package = Package(
    name: "Postern",
    products: [
        .executable(name: "postern", targets: ["PosternCommand"]),
        .executable(name: "gallery", targets: ["PosternGallery"]),
        .library(name: "PosternKit", targets: ["PosternKit"]),
        .library(name: "PosternKitTesting", targets: ["PosternKitTesting"]),
    ],
    targets: kit + kitTests + gallery + app + appTests,
    swiftLanguageModes: [.v6]
)
