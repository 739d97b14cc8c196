import PosternModel

extension Parser {
    func readNames(_ text: String) throws {
        let names = NameList.names(in: text, known: ["a, b"])
        let line = NameList.line(of: names)
        try require(NameList.line(of: NameList.names(in: line)).trimmed.count <= line.count, "a line does not grow")
        let path = CategoryPath(text)
        try require(CategoryPath(path.description) == path, "a category's path reads back as it was spelt")
        if let picture = StoredPicture(address: text) {
            try require(!(picture.key + picture.name).utf8.contains(0x2F), "a picture's address names no folder")
        }
    }
}
