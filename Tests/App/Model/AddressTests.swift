import PosternModel
import Testing

struct AddressTests {
    @Test(arguments: [
        "https://a.test", "http://a.test:8080?q=/a?b", "https://a.test/a%20b/c:d?x=1", "http://[::1]/",
        "http://[::1]:81/a",
    ])
    func `an address is the same after it was stored`(text: String) throws {
        let url = try #require(HTTPURL(text))
        #expect(HTTPURL(fieldValue: url.fieldValue) == url)
    }

    @Test(arguments: [
        (" Blog.Example/Site/ \n", "https://blog.example/Site"), ("HTTP://blog.example:80//", "http://blog.example"),
        ("blog.example:8443/my site?a=1#b", "https://blog.example:8443/my%20site"),
        ("localhost:3000", "http://localhost:3000"), ("https://127.0.0.1", "https://127.0.0.1"),
        ("::1", "http://[::1]"), ("[2001:DB8::1]:444", "https://[2001:db8::1]:444"),
        ("127.0.0.1.example", "https://127.0.0.1.example"),
    ])
    func `a server as people type it has one normal form`(typed: String, normal: String) throws {
        #expect(try ServerAddress(typed).description == normal)
        #expect(try ServerAddress(normal).description == normal)
    }

    @Test(arguments: [
        ("https://sam:secret@blog.example", ServerAddress.Problem.holdsCredentials),
        ("ftp://a.example", .unknownScheme),
        ("", .malformed), ("my blog", .malformed), ("a.example:99999", .malformed), ("a.example\\b", .malformed),
    ])
    func `what is no server address is refused`(typed: String, problem: ServerAddress.Problem) {
        #expect(throws: problem) { try ServerAddress(typed) }
    }

    @Test func `an address knows its host and whether it is this computer`() throws {
        #expect(try ServerAddress("Blog.Example:8443/a").host == "blog.example:8443")
        #expect(try ServerAddress("127.8.0.1").isLoopback)
        #expect(try ServerAddress("http://blog.example").needsPlainHTTPConsent)
    }

    @Test(arguments: [
        ("https://a.example/a%20b c?x[]=%41 b#f#g", "https://a.example/a%20b%20c?x[]=%41%20b"),
        ("HTTP://München.example:80/100%", "http://münchen.example/100%"), ("http://[::1]:8/[a]", "http://[::1]:8/[a]"),
        ("https://@a.example", nil), ("https://a%2Eexample", nil), ("https://a.example:", nil), ("https:///x", nil),
        ("https://a.example:99999999999999999999999", nil), ("https://[fe80::1%25eth0]", nil),
    ])
    func `an address keeps its escapes, and has a plain host`(text: String, normal: String?) {
        #expect(HTTPURL(text)?.description == normal)
    }

    @Test func `segments and parameters are encoded, and join a query that is already there`() throws {
        let url = try #require(HTTPURL("https://a.example/x/?route=/")).appending("a/b é", "..").adding(query: [
            "q": "1&2+"
        ])
        #expect(url.description == "https://a.example/x/a%2Fb%20%C3%A9/%2E%2E?route=/&q=1%262%2B")
    }

    @Test(arguments: [
        ("d", "https://a.example/b/d"), ("../d?x", "https://a.example/d?x"), ("/d/", "https://a.example/d/"),
        ("?y", "https://a.example/b/c?y"), ("//e.example", "https://e.example"), ("file:///x", nil),
        ("", "https://a.example/b/c?q"), ("d%20e f[1]", "https://a.example/b/d%20e%20f[1]"), ("//u@e.example", nil),
    ])
    func `a reference is resolved against its base`(reference: String, expected: String?) {
        #expect(HTTPURL("https://a.example/b/c?q")?.resolving(reference)?.description == expected)
    }
}
