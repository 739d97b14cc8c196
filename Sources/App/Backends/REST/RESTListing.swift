import PosternFiles
import PosternHTTP
import PosternJSON
import PosternModel
import PosternSync

/// Reads one list from its first page to its last.
///
/// The first request uses json-server 1.x's paging keys. Version 0.17 ignores `_per_page` and gives itself away with
/// a short bare array and a total, after which `_limit` is used. They are never sent together, because 1.x may take
/// `_limit` for a filter and answer that the list is empty.
struct RESTListing: Sendable {
    static let pageSize: Int = 500

    let session: RESTSession
    /// The address under which the lists are.
    let root: String
    let resource: RESTResource
    /// Whether a 401 means that the list is not for this account, as opposed to a token that has expired.
    let isOptional: Bool
    var pageLimit: Int = 1000

    func url() throws -> HTTPURL { try ServerSession.url(root).appending(resource.rawValue) }

    /// Hands over each item once, and returns the ids in `known` that the server surely does not have.
    ///
    /// - Parameter convert: Gets an item and its id, and returns nil for one to pass over.
    func read<Value>(
        known: some Sequence<String>, convert: (JSONItem, String) throws -> Value?,
        deliver: ([Value]) async throws -> Void
    ) async throws -> Set<String> {
        let url = try url()
        var sizeKey = "_per_page"
        var marker = session.listMarker
        var number = 1
        var rowCount = 0
        var seen: Set<String> = []
        while true {
            let request = HTTPRequest.json(
                "GET", url.adding(query: ["_page": "\(number)", sizeKey: "\(Self.pageSize)"]))
            let response = try await session.send(request, marker: marker)
            if isAbsent(response) { return [] }
            try response.expectJSON(from: request)
            do {
                let page = try RESTPage(response, of: resource, convert: convert)
                if number == 1, marker == .customary, page.items.isEmpty, page.total ?? 0 == 0 {
                    marker = marker.next
                    continue
                }
                if !page.items.isEmpty { session.listMarker = marker }
                let promisesMore = page.hasNext ?? page.total.map { rowCount + page.items.count < $0 }
                if number == 1, sizeKey != "_limit", page.isBareArray, promisesMore == true {
                    sizeKey = "_limit"
                    continue
                }
                let fresh = page.items.filter { seen.insert($0.id).inserted }
                let values = fresh.compactMap(\.value)
                if !values.isEmpty { try await deliver(values) }
                rowCount += page.items.count
                // A server that says nothing of paging is asked until it repeats itself, unless it plainly sent all.
                guard promisesMore ?? (!fresh.isEmpty && page.items.count <= Self.pageSize), !page.items.isEmpty else {
                    guard seen.count >= page.total ?? 0 else { return [] }
                    let missing = Set(known).subtracting(seen)
                    let wasOneReply = number == 1 || (number == 2 && fresh.isEmpty && !page.items.isEmpty)
                    return wasOneReply ? missing : try await confirmingGone(missing, from: url)
                }
                guard !fresh.isEmpty, number < pageLimit else {
                    throw response.unreadable("page \(number): the pages do not come to an end", from: request)
                }
            } catch let error as JSONError {
                throw response.unreadable(number == 1 ? "\(error)" : "page \(number), \(error)", from: request)
            }
            number += 1
        }
    }

    /// Makes sure that a 404 for an item did not come from a server that has lost the whole list, or from some other
    /// that stands in its place.
    func confirmPresence() async throws {
        let request = resource.probe(under: try ServerSession.url(root))
        let response = try await session.send(request)
        if response.status == 404 { throw response.unreadable("the list is not there", from: request) }
        if !response.withholdsList { try response.expectJSON(from: request) }
    }

    func isAbsent(_ response: HTTPResponse) -> Bool {
        response.status == 404 || response.withholdsList
            || (isOptional && response.status == 401 && !response.demandsAPIKey)
    }

    /// An item slips between two pages when an earlier one is deleted meanwhile, so each is asked for by its id.
    private func confirmingGone(_ ids: Set<String>, from url: HTTPURL) async throws -> Set<String> {
        var gone: Set<String> = []
        for id in ids {
            let response = try await session.send(.json("GET", url.appending(id)))
            if response.status == 404 {
                gone.insert(id)
            } else if !response.isSuccess, !response.withholdsList {
                throw response.restFailure
            }
        }
        return gone
    }
}
