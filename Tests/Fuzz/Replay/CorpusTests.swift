import Foundation
import PosternFuzzing
import Testing

struct CorpusTests {
    @Test(arguments: Parser.allCases)
    func `each seed, and each input that once broke a parser, keeps its promises`(parser: Parser) throws {
        let folder = URL(fileURLWithPath: #filePath).appending(path: "../../Corpus/\(parser.rawValue)").standardized
        let bench = try Bench()
        for file in try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil) {
            #expect(throws: Never.self, "\(file.lastPathComponent)") {
                try parser.check(Array(Data(contentsOf: file)), on: bench)
            }
        }
    }
}
