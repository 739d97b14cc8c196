/// Builds ``MarkupElement``s from what a parser finds, up to the limits of ``LooseXML``.
public final class MarkupBuilder: HTMLScannerDelegate {
    /// Holds what is at the top of the document.
    public let document: MarkupElement = MarkupElement(name: "")
    /// The limit at which building stopped.
    public private(set) var refusal: LooseXMLError?

    /// The line of the first fault, after which the parser reports many that only follow from it.
    var faultLine: Int?

    private var openElements: [MarkupElement] = []
    private var pendingText: [UInt8] = []
    private var count: Int = 0

    public init() {}

    public func didOpenElement(_ name: String, attributes: HTMLAttributes) -> Bool {
        open(MarkupElement(name: name, attributes: attributes.all))
    }

    /// - Returns: Whether the element is within the limits.
    func open(_ element: MarkupElement) -> Bool {
        count += 1 + element.attributes.count
        if openElements.count >= LooseXML.depthLimit { refusal = .tooDeep }
        if count > LooseXML.nodeLimit { refusal = .tooManyNodes }
        guard refusal == nil else { return false }
        endText()
        (openElements.last ?? document).children.append(.element(element))
        openElements.append(element)
        return true
    }

    public func didCloseElement() {
        endText()
        _ = openElements.popLast()
    }

    public func didFindText(_ text: UnsafeBufferPointer<UInt8>) { pendingText.append(contentsOf: text) }

    private func endText() {
        guard !pendingText.isEmpty else { return }
        openElements.last?.children.append(.text(String(decoding: pendingText, as: UTF8.self)))
        pendingText.removeAll(keepingCapacity: true)
    }
}
