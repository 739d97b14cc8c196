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

/// The C library, and what only Linux has. The kit and the app both use it.
let platform: [Target] = [
    library("CLinux", debian: "libc6-dev"),
    .target(name: "PosternPlatform", dependencies: ["CLinux"], path: "Sources/Platform", exclude: ["libraries.h"]),
]

let kit: [Target] = [
    library("CNcurses", debian: "libncurses-dev"),
    module("Bindings", in: "Kit"),
    module("Scheduling", in: "Kit"),
    module("Presentation", in: "Kit", imports: ["Platform", "Bindings", "Scheduling"]),
    module("Renderer", in: "Kit", imports: ["Platform", "Presentation"], libraries: ["CNcurses"]),
    module("Widgets", in: "Kit", imports: ["Platform", "Bindings", "Presentation", "Renderer"]),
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
    .executableTarget(name: "PosternGallery", dependencies: ours(["Platform", "Kit"]), path: "Sources/Gallery"),
    .testTarget(
        name: "GalleryTests", dependencies: ours(["Gallery", "Kit", "KitTesting", "TestSupport"]), path: "Tests/Gallery"
    ),
]

let formats: [Target] = [
    library("CXML", debian: "libxml2-dev", pkgConfig: "libxml-2.0"),
    library("CMark", debian: "libcmark-gfm-extensions-dev"),
    library("CICal", debian: "libical-dev"),
    library("CYAML", debian: "libyaml-dev"),
    module("Text", in: "App/Formats", imports: ["Platform"]),
    module("JSON", in: "App/Formats", imports: ["Model", "Text"]),
    module("XML", in: "App/Formats", libraries: ["CXML"]),
    module("Markup", in: "App/Formats", imports: ["Model", "Text", "XML"], libraries: ["CMark"]),
    module("Calendar", in: "App/Formats", imports: ["Platform", "Model", "Text"], libraries: ["CICal"]),
    module("Feeds", in: "App/Formats", imports: ["Model", "Text", "JSON", "XML", "Markup"]),
    module("Files", in: "App/Formats", imports: ["Model", "Text", "JSON", "Calendar", "Feeds"], libraries: ["CYAML"]),
]

let formatTests: [Target] = [
    tests("Text", in: "App/Formats", imports: ["Text", "TestSupport"]),
    tests("JSON", in: "App/Formats", imports: ["JSON"]),
    tests("XML", in: "App/Formats", imports: ["XML"]),
    tests("Markup", in: "App/Formats", imports: ["Markup", "TestSupport"]),
    tests("Calendar", in: "App/Formats", imports: ["Model", "Text", "Calendar", "TestSupport"]),
    tests("Feeds", in: "App/Formats", imports: ["Model", "JSON", "Markup", "Feeds", "TestSupport"]),
    tests("Files", in: "App/Formats", imports: ["Model", "Text", "JSON", "Calendar", "Files", "TestSupport"]),
]

let backends: [Target] = [
    library("CCurl", debian: "libcurl4-openssl-dev"),
    module("HTTP", in: "App/Backends", imports: ["Model", "Text", "JSON", "Sync"], libraries: ["CCurl"]),
    module("REST", in: "App/Backends", imports: ["Model", "Text", "JSON", "Files", "Sync", "HTTP"]),
    library("CMD", debian: "libmd-dev"),
    module(
        "WordPress", in: "App/Backends", imports: ["Model", "Text", "JSON", "Markup", "Sync", "HTTP"],
        libraries: ["CMD"]),
    module("CalDAV", in: "App/Backends", imports: ["Model", "Text", "XML", "Calendar", "Sync", "HTTP"]),
    .target(
        name: "PosternFeedBackend", dependencies: ours(["Model", "Feeds", "Sync", "HTTP"]),
        path: "Sources/App/Backends/Feeds"),
]

/// What the tests of every back end need.
let backendTesting: [String] = ["Model", "Store", "Sync", "HTTP", "Contract", "TestSupport"]

let backendTests: [Target] = [
    tests("HTTP", in: "App/Backends", imports: backendTesting),
    tests("REST", in: "App/Backends", imports: backendTesting + ["REST"]),
    tests("WordPress", in: "App/Backends", imports: backendTesting + ["WordPress"]),
    tests("CalDAV", in: "App/Backends", imports: backendTesting + ["Calendar", "CalDAV"]),
]

let app: [Target] = [
    library("CSQLite", debian: "libsqlite3-dev"),
    library("CUTF8Proc", debian: "libutf8proc-dev"),
    library("CSodium", debian: "libsodium-dev"),
    module("Model", in: "App", imports: ["Platform"], libraries: ["CUTF8Proc"]),
    module("System", in: "App", imports: ["Platform"]),
    module("Store", in: "App", imports: ["Platform", "Model", "Markup"], libraries: ["CSQLite"]),
    module("Sync", in: "App", imports: ["Platform", "Scheduling", "Model", "Markup", "Store"]),
    module(
        "Services", in: "App",
        imports: [
            "Platform", "Bindings", "Scheduling", "Presentation", "Model", "Text", "JSON", "Markup", "Calendar",
            "Files",
            "System", "Store", "Sync",
        ], libraries: ["CSodium"]),
    module("Wording", in: "App", imports: ["Presentation", "Model", "Markup", "Calendar", "Services"]),
    module(
        "ViewModels", in: "App",
        imports: [
            "Bindings", "Presentation", "Model", "Text", "Markup", "Calendar", "System", "Services", "Wording",
        ]),
    module("Screens", in: "App", imports: ["Kit", "Model", "Services", "Wording", "ViewModels"]),
    .executableTarget(
        name: "PosternCommand",
        dependencies: ours([
            "Platform", "Scheduling", "Kit", "Model", "Text", "JSON", "Markup", "Calendar", "Files", "Store", "System",
            "Sync",
            "HTTP",
            "REST", "WordPress", "CalDAV", "FeedBackend", "Services", "Wording", "Screens",
        ]),
        path: "Sources/App/Command"
    ),
]

/// What the tests of services, view models and screens all need.
let appTesting: [String] = ["Model", "Store", "Sync", "HTTP", "Services", "TestApp", "TestSupport"]

let appTests: [Target] = [
    .target(
        name: "PosternTestApp",
        dependencies: ours([
            "Presentation", "Model", "System", "Store", "Sync", "HTTP", "REST", "FeedBackend", "Services",
            "TestSupport",
        ]),
        path: "Tests/App/TestApp"),
    .target(name: "PosternTestSupport", path: "Tests/Support"),
    .target(
        name: "PosternContract", dependencies: ours(["Model", "Store", "Sync", "HTTP", "TestSupport"]),
        path: "Tests/Contract"),
    tests("Model", in: "App", imports: ["Model", "Markup", "TestSupport"]),
    tests("System", in: "App", imports: ["System", "TestSupport"]),
    tests("Wording", in: "App", imports: ["Presentation", "Renderer", "Model", "Markup", "Wording"]),
    tests("Store", in: "App", imports: ["Model", "Store", "Sync", "TestSupport"]),
    tests("Sync", in: "App", imports: ["Model", "Store", "Sync", "Contract", "TestSupport"]),
    tests(
        "Services", in: "App",
        imports: appTesting + ["Presentation", "Text", "Calendar", "Files", "System"]),
    tests("ViewModels", in: "App", imports: appTesting + ["Bindings", "Presentation", "Wording", "ViewModels"]),
    tests("Screens", in: "App", imports: appTesting + ["Kit", "KitTesting", "Wording", "ViewModels", "Screens"]),
    .testTarget(
        name: "ServersTests",
        dependencies: ours(
            backendTesting + [
                "Presentation", "JSON", "Calendar", "Files", "REST", "WordPress", "CalDAV", "Services", "TestApp",
            ]),
        path: "Tests/Servers", exclude: ["scripts"]),
    .testTarget(
        name: "EndToEndTests", dependencies: ours(["Command", "Gallery", "Model", "Store", "Sync", "TestSupport"]),
        path: "Tests/EndToEnd",
        exclude: ["Faults/faults.c", "Format/Databases"]),
    .target(
        name: "PosternFuzzing",
        dependencies: ours([
            "Model", "Text", "JSON", "Calendar", "Feeds", "Files", "Store", "Presentation", "Renderer",
            "TestSupport",
        ]),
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
    targets: [platform, kit, kitTests, gallery, formats, formatTests, backends, backendTests, app, appTests].flatMap {
        $0
    },
    swiftLanguageModes: [.v6]
)
