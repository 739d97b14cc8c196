import CCurl
import FoundationEssentials
import PosternModel
import PosternSync
import PosternText

/// One request as libcurl holds it, and the reply as it arrives.
final class CurlTransfer {
    /// Below libcurl's own limit, which it reports as if the reply were cut off.
    private static let headerByteLimit: Int = 200 << 10

    let easy: UnsafeMutableRawPointer
    private let request: HTTPRequest
    private let limits: CurlClient.Limits
    private var requestHeaders: UnsafeMutablePointer<curl_slist>?
    private var headers: [HTTPHeader] = []
    private var headerBytes: Int = 0
    private var body: [UInt8] = []
    private var streamedBytes: Int = 0

    init(_ request: HTTPRequest, limits: CurlClient.Limits) throws {
        guard let easy = postern_curl_easy_init() else { throw request.unreachable("libcurl could not start") }
        self.easy = easy
        self.request = request
        self.limits = limits
        try describeConnection()
        try describeRequest()
        try streamBody()
        try collectReply()
    }

    deinit {
        postern_curl_easy_cleanup(easy)
        postern_curl_slist_free_all(requestHeaders)
    }

    func response(after code: CURLcode) throws(ServerError) -> HTTPResponse {
        let response = HTTPResponse(url: request.url, status: postern_curl_status(easy), headers: headers, body: body)
        let server = request.url.origin.name
        let reason = String(cString: postern_curl_easy_strerror(code))
        switch code {
        case CURLE_OK:
            return response
        case CURLE_OPERATION_TIMEDOUT:
            throw .timedOut(server: server)
        case CURLE_PEER_FAILED_VERIFICATION:
            throw .insecure(
                server: server,
                reason: "its certificate is not trusted, has expired or is for another name. "
                    + "For a private authority, give --ca-file")
        case CURLE_SSL_CACERT_BADFILE:
            throw .insecure(server: server, reason: "\(request.caFile ?? "the system") has no readable certificates")
        case CURLE_SSL_CONNECT_ERROR:
            throw request.unreachable("no https connection could be made")
        case CURLE_WRITE_ERROR:
            let limit =
                headerBytes > Self.headerByteLimit
                ? "\(Self.headerByteLimit >> 10) KB of headers" : "\(limits.replyBytes >> 20) MB"
            throw response.unreadable("it is larger than the limit of \(limit)", from: request)
        case CURLE_PARTIAL_FILE where response.status > 0, CURLE_RECV_ERROR where response.status > 0,
            CURLE_HTTP2_STREAM where response.status > 0:
            throw response.unreadable("\(TextPosition(endOf: body)): the reply is cut off", from: request)
        case CURLE_BAD_CONTENT_ENCODING:
            throw response.unreadable("its compression is broken", from: request)
        case CURLE_WEIRD_SERVER_REPLY, CURLE_UNSUPPORTED_PROTOCOL:
            throw response.unreadable("it is not HTTP", from: request)
        case _ where postern_curl_request_size(easy) > 0:
            throw .interrupted(server: server)
        default:
            throw request.unreachable(reason.prefix(1).lowercased() + reason.dropFirst())
        }
    }

    private func describeConnection() throws {
        try check(postern_curl_set_text(easy, CURLOPT_URL, request.url.description))
        try check(postern_curl_set_number(easy, CURLOPT_PATH_AS_IS, 1))
        try check(postern_curl_set_number(easy, CURLOPT_NOSIGNAL, 1))
        try check(postern_curl_set_number(easy, CURLOPT_CONNECTTIMEOUT_MS, Int(limits.connect / .milliseconds(1))))
        try check(postern_curl_set_number(easy, CURLOPT_TIMEOUT_MS, Int(limits.overall / .milliseconds(1))))
        try check(postern_curl_set_number(easy, CURLOPT_LOW_SPEED_LIMIT, 1))
        try check(postern_curl_set_number(easy, CURLOPT_LOW_SPEED_TIME, max(1, Int(limits.stall / .seconds(1)))))
        try check(postern_curl_abandon_lookups(easy))
        // libcurl silently repeats a request when a reused connection dies, which could create an item twice.
        if request.method == "POST" { try check(postern_curl_set_number(easy, CURLOPT_FRESH_CONNECT, 1)) }
        if let login = request.digestLogin {
            try check(postern_curl_use_digest(easy, login.user, login.password))
        }
        if let file = request.caFile { try check(postern_curl_set_text(easy, CURLOPT_CAINFO, file)) }
        // Plain http is allowed on loopback because it never leaves this computer, as it would through a proxy.
        if request.url.origin.isLoopback { try check(postern_curl_set_text(easy, CURLOPT_PROXY, "")) }
    }

    private func describeRequest() throws {
        if request.method == "HEAD" {
            try check(postern_curl_set_number(easy, CURLOPT_NOBODY, 1))
        } else {
            try check(postern_curl_set_text(easy, CURLOPT_CUSTOMREQUEST, request.method))
        }
        if let body = request.body {
            try check(postern_curl_set_number(easy, CURLOPT_POSTFIELDSIZE, body.count))
            try check(postern_curl_set_pointer(easy, CURLOPT_COPYPOSTFIELDS, body + [0]))
        }
        // To libcurl, `Name;` is a header with no value and `Name:` removes one of its own.
        let lines = request.headers.map { $0.value.isEmpty ? "\($0.name);" : "\($0.name): \($0.value)" }
        for line in lines + ["Expect:"] {
            guard let longer = postern_curl_slist_append(requestHeaders, line) else {
                return try check(CURLE_OUT_OF_MEMORY)
            }
            requestHeaders = longer
        }
        try check(postern_curl_set_pointer(easy, CURLOPT_HTTPHEADER, requestHeaders))
        try check(postern_curl_set_text(easy, CURLOPT_ACCEPT_ENCODING, ""))
    }

    /// A large body on a slow line has no time limit, and the server gets longer to work on it.
    private func streamBody() throws {
        guard let stream = request.stream else { return }
        try check(postern_curl_set_number(easy, CURLOPT_TIMEOUT_MS, 0))
        try check(postern_curl_set_number(easy, CURLOPT_LOW_SPEED_TIME, max(1, Int(limits.overall / .seconds(1)))))
        try check(postern_curl_set_number(easy, CURLOPT_POST, 1))
        try check(postern_curl_set_number(easy, CURLOPT_POSTFIELDSIZE, stream.contents.count))
        try check(postern_curl_set_pointer(easy, CURLOPT_READDATA, Unmanaged.passUnretained(self).toOpaque()))
        try check(
            postern_curl_set_callback(easy, CURLOPT_READFUNCTION) { bytes, _, count, context in
                CurlTransfer.owner(of: context)?.fill(UnsafeMutableRawBufferPointer(start: bytes, count: count)) ?? 0
            })
    }

    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
        guard let stream = request.stream else { return 0 }
        let piece = stream.contents.dropFirst(streamedBytes).prefix(buffer.count)
        piece.withUnsafeBytes { buffer.copyMemory(from: $0) }
        streamedBytes += piece.count
        stream.progress(streamedBytes)
        return piece.count
    }

    /// A callback stops the transfer by taking fewer bytes than it was given.
    private func collectReply() throws {
        let context = Unmanaged.passUnretained(self).toOpaque()
        try check(postern_curl_set_pointer(easy, CURLOPT_WRITEDATA, context))
        try check(postern_curl_set_pointer(easy, CURLOPT_HEADERDATA, context))
        try check(
            postern_curl_set_callback(easy, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
                CurlTransfer.owner(of: context)?.takeBody(UnsafeRawBufferPointer(start: bytes, count: count)) ?? 0
            })
        try check(
            postern_curl_set_callback(easy, CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
                CurlTransfer.owner(of: context)?.takeHeader(UnsafeRawBufferPointer(start: bytes, count: count)) ?? 0
            })
    }

    private static func owner(of context: UnsafeMutableRawPointer?) -> CurlTransfer? {
        context.map { Unmanaged<CurlTransfer>.fromOpaque($0).takeUnretainedValue() }
    }

    private func takeBody(_ bytes: UnsafeRawBufferPointer) -> Int {
        guard body.count + bytes.count <= limits.replyBytes else { return 0 }
        body += bytes
        return bytes.count
    }

    private func takeHeader(_ bytes: UnsafeRawBufferPointer) -> Int {
        headerBytes += bytes.count
        guard headerBytes <= Self.headerByteLimit else { return 0 }
        let line = String(decoding: bytes, as: UTF8.self)
        if line.hasPrefix("HTTP/") {
            // What came before belonged to a proxy or to an interim reply.
            headers = []
        } else if let colon = line.firstIndex(of: ":") {
            headers.append(HTTPHeader(name: line[..<colon].trimmed, value: line[colon...].dropFirst().trimmed))
        }
        return bytes.count
    }

    private func check(_ code: CURLcode) throws {
        guard code == CURLE_OK else { throw request.unreachable(String(cString: postern_curl_easy_strerror(code))) }
    }
}

extension HTTPRequest {
    func unreachable(_ reason: String) -> ServerError { .unreachable(server: url.origin.name, reason: reason) }
}
