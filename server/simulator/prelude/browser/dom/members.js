// The members that Chromium 156 gives nodes. Those that are not modelled are unknown; any other name is undefined.

/**
 * Searching the text is cheaper than splitting it, since a run asks about few names.
 * @param {string} words
 * @returns {(name: string) => boolean}
 */
const among = (words) => (name) => /^\w+$/.test(name) && (words.includes(` ${name} `) || words.includes(` ${name}\n`));

const DOCUMENT = `
  activeElement activeViewTransition adoptNode adoptedStyleSheets alinkColor all anchors append appendChild applets
  ariaNotify baseURI bgColor body browsingTopics captureEvents caretPositionFromPoint caretRangeFromPoint characterSet
  charset childElementCount childNodes children clear cloneNode close compareDocumentPosition compatMode contains
  contentType cookie createAttribute createAttributeNS createCDATASection createComment createDocumentFragment
  createElement createElementNS createEvent createExpression createNSResolver createNodeIterator
  createProcessingInstruction createRange createTextNode createTreeWalker currentScript customElementRegistry
  defaultView designMode dir doctype documentElement documentURI domain elementFromPoint elementsFromPoint embeds
  evaluate execCommand exitFullscreen exitPictureInPicture exitPointerLock featurePolicy fgColor firstChild
  firstElementChild fonts forms fragmentDirective fullscreen fullscreenElement fullscreenEnabled getAnimations
  getElementById getElementsByClassName getElementsByName getElementsByTagName getElementsByTagNameNS getRootNode
  getSelection hasChildNodes hasFocus hasPrivateToken hasRedemptionRecord hasStorageAccess
  hasUnpartitionedCookieAccess head hidden images implementation importNode inputEncoding insertBefore isConnected
  isDefaultNamespace isEqualNode isSameNode lastChild lastElementChild lastModified linkColor links location
  lookupNamespaceURI lookupPrefix moveBefore nextSibling nodeName nodeType nodeValue normalize open ownerDocument
  parentElement parentNode pictureInPictureElement pictureInPictureEnabled plugins pointerLockElement prepend
  prerendering previousSibling queryCommandEnabled queryCommandIndeterm queryCommandState queryCommandSupported
  queryCommandValue querySelector querySelectorAll readyState referrer releaseEvents removeChild replaceChild
  replaceChildren requestStorageAccess rootElement scripts scrollingElement startViewTransition styleSheets
  textContent timeline title visibilityState vlinkColor wasDiscarded webkitCancelFullScreen
  webkitCurrentFullScreenElement webkitExitFullscreen webkitFullscreenElement webkitFullscreenEnabled webkitHidden
  webkitIsFullScreen webkitVisibilityState write writeln xmlEncoding xmlStandalone xmlVersion
`;

const EVERY_ELEMENT = `
  accessKey activeViewTransition after animate append appendChild ariaActionsElements ariaActiveDescendantElement
  ariaAtomic ariaAutoComplete ariaBrailleLabel ariaBrailleRoleDescription ariaBusy ariaChecked ariaColCount
  ariaColIndex ariaColIndexText ariaColSpan ariaControlsElements ariaCurrent ariaDescribedByElements ariaDescription
  ariaDetailsElements ariaDisabled ariaErrorMessageElements ariaExpanded ariaFlowToElements ariaHasPopup ariaHidden
  ariaInvalid ariaKeyShortcuts ariaLabel ariaLabelledByElements ariaLevel ariaLive ariaModal ariaMultiLine
  ariaMultiSelectable ariaNotify ariaOrientation ariaPlaceholder ariaPosInSet ariaPressed ariaReadOnly ariaRelevant
  ariaRequired ariaRoleDescription ariaRowCount ariaRowIndex ariaRowIndexText ariaRowSpan ariaSelected ariaSetSize
  ariaSort ariaValueMax ariaValueMin ariaValueNow ariaValueText assignedSlot attachInternals attachShadow
  attributeStyleMap attributes autocapitalize autocorrect autofocus baseURI before blur checkVisibility
  childElementCount childNodes children classList className click clientHeight clientLeft clientTop clientWidth
  cloneNode closest compareDocumentPosition computedStyleMap contains contentEditable currentCSSZoom
  customElementRegistry dataset dir draggable editContext elementTiming enterKeyHint firstChild firstElementChild
  focus focusGroup focusGroupStart getAnimations getAttribute getAttributeNS getAttributeNames getAttributeNode
  getAttributeNodeNS getBoundingClientRect getClientRects getElementsByClassName getElementsByTagName
  getElementsByTagNameNS getHTML getRootNode hasAttribute hasAttributeNS hasAttributes hasChildNodes hasPointerCapture
  hidden hidePopover id inert innerHTML innerText inputMode insertAdjacentElement insertAdjacentHTML
  insertAdjacentText insertBefore isConnected isContentEditable isDefaultNamespace isEqualNode isSameNode lang
  lastChild lastElementChild localName lookupNamespaceURI lookupPrefix matches moveBefore namespaceURI
  nextElementSibling nextSibling nodeName nodeType nodeValue nonce normalize offsetHeight offsetLeft offsetParent
  offsetTop offsetWidth outerHTML outerText ownerDocument parentElement parentNode part popover prefix prepend
  previousElementSibling previousSibling pseudo querySelector querySelectorAll releasePointerCapture remove
  removeAttribute removeAttributeNS removeAttributeNode removeChild replaceChild replaceChildren replaceWith
  requestFullscreen requestPointerLock role scroll scrollBy scrollHeight scrollIntoView scrollIntoViewIfNeeded
  scrollLeft scrollTo scrollTop scrollWidth setAttribute setAttributeNS setAttributeNode setAttributeNodeNS setHTML
  setHTMLUnsafe setPointerCapture shadowRoot showPopover slot spellcheck startViewTransition style tabIndex tagName
  textContent title toggleAttribute togglePopover translate virtualKeyboardPolicy webkitMatchesSelector
  webkitRequestFullScreen webkitRequestFullscreen writingSuggestions
`;

const SOME_ELEMENTS = `
  aLink abbr accept acceptCharset accuracymode action adAuctionHeaders add addTextTrack align allow allowFullscreen
  allowPaymentRequest alt archive areas as assign assignedElements assignedNodes async attributionSrc autocomplete
  autolocate autoplay axis background behavior bgColor blocking border browsingTopics buffered canPlayType
  cancelVideoFrameCallback caption captureStream cellIndex cellPadding cellSpacing cells ch chOff charset
  checkValidity checked cite clear close closedBy code codeBase codeType colSpan color cols command commandForElement
  compact complete config content contentDocument contentWindow control controls controlsList coords createCaption
  createTBody createTFoot createTHead createValueRange credentialless crossOrigin csp currentSrc currentTime data
  dateTime declare decode decoding default defaultChecked defaultMuted defaultPlaybackRate defaultSelected
  defaultValue defer deleteCaption deleteCell deleteRow deleteTFoot deleteTHead dirName direction
  disablePictureInPicture disableRemotePlayback disabled download duration elements encoding enctype ended error event
  face featurePolicy fetchPriority files form formAction formEnctype formMethod formNoValidate formTarget frame
  frameBorder getContext getSVGDocument getVideoPlaybackQuality hash headers height high host hostname href
  hrefTranslate hreflang hspace htmlFor httpEquiv imageSizes imageSrcset incremental indeterminate index
  initialPermissionStatus insertCell insertRow integrity interestForElement invalidReason isMap isValid item kind
  label labels length link list load loading longDesc loop low lowsrc marginHeight marginWidth max maxLength media
  mediaKeys method min minLength multiple muted name namedItem naturalHeight naturalWidth networkState noHref noModule
  noResize noShade noValidate noWrap open optimum options origin password pathname pattern pause paused
  permissionStatus ping placeholder play playbackRate played playsInline popoverTargetAction popoverTargetElement port
  position poster preload preservesPitch privateToken protocol readOnly readyState referrerPolicy rel relList remote
  reportValidity requestClose requestPictureInPicture requestSubmit requestVideoFrameCallback required reset
  returnValue rev reversed rowIndex rowSpan rows rules sandbox scheme scope scrollAmount scrollDelay scrolling search
  sectionRowIndex seekable seeking select selected selectedIndex selectedOptions selectionDirection selectionEnd
  selectionStart setConstraints setCustomValidity setMediaKeys setRangeText setSelectionRange setSinkId
  shadowRootClonable shadowRootCustomElementRegistry shadowRootDelegatesFocus shadowRootMode shadowRootReferenceTarget
  shadowRootSerializable shadowRootSlotAssignment shape sheet show showModal showPicker sinkId size sizes span src
  srcObject srcdoc srclang srcset standby start step stepDown stepUp stop stream submit summary tBodies tFoot tHead
  target text textLength textTracks toBlob toDataURL toString track transferControlToOffscreen trueSpeed type useMap
  username vAlign vLink validationMessage validity value valueAsDate valueAsNumber valueType version videoHeight
  videoWidth volume vspace watch webkitAudioDecodedByteCount webkitDecodedFrameCount webkitDroppedFrameCount
  webkitEntries webkitVideoDecodedByteCount webkitdirectory width willValidate wrap x y
`;

module.exports = {
  ofDocument: among(DOCUMENT),
  ofEveryElement: among(EVERY_ELEMENT),
  ofSomeElements: among(SOME_ELEMENTS),
};
